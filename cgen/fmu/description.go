package fmu

import (
	"encoding/xml"
	"path/filepath"
	"slices"
	"strconv"

	"dcc/cgen"
	"dcc/dcplus"
)

// These mirror the elements of fmi2ModelDescription.xsd that dcc writes, in its order.
type (
	model struct {
		XMLName      xml.Name     `xml:"fmiModelDescription"`
		Version      string       `xml:"fmiVersion,attr"`
		Name         string       `xml:"modelName,attr"`
		GUID         string       `xml:"guid,attr"`
		Tool         string       `xml:"generationTool,attr"`
		CoSimulation coSimulation `xml:"CoSimulation"`
		Types        *types       `xml:"TypeDefinitions"`
		Categories   []named      `xml:"LogCategories>Category"`
		Experiment   *experiment  `xml:"DefaultExperiment"`
		Variables    []variable   `xml:"ModelVariables>ScalarVariable"`
		Structure    structure    `xml:"ModelStructure"`
	}
	coSimulation struct {
		Identifier   string  `xml:"modelIdentifier,attr"`
		VariableStep bool    `xml:"canHandleVariableCommunicationStepSize,attr"`
		Once         bool    `xml:"canBeInstantiatedOnlyOncePerProcess,attr"`
		OwnMemory    bool    `xml:"canNotUseMemoryManagementFunctions,attr"`
		SavesState   bool    `xml:"canGetAndSetFMUstate,attr"`
		Sources      []named `xml:"SourceFiles>File"`
	}
	named struct {
		Name string `xml:"name,attr"`
	}
	types struct {
		Enumerations []enumeration `xml:"SimpleType"`
	}
	enumeration struct {
		named
		Items []item `xml:"Enumeration>Item"`
	}
	item struct {
		named
		Value int `xml:"value,attr"`
	}
	experiment struct {
		StepSize float64 `xml:"stepSize,attr"`
	}
	variable struct {
		named
		Reference   int    `xml:"valueReference,attr"`
		Causality   string `xml:"causality,attr"`
		Variability string `xml:"variability,attr"`
		Initial     string `xml:"initial,attr,omitempty"`
		Value       value
	}
	value struct {
		XMLName  xml.Name
		Declared string `xml:"declaredType,attr,omitempty"`
		Start    string `xml:"start,attr"`
	}
	structure struct {
		Outputs *unknowns `xml:"Outputs"`
	}
	unknowns struct {
		List []unknown `xml:"Unknown"`
	}
	unknown struct {
		Index int `xml:"index,attr"`
		// An output changes in a step only, so at a communication point it depends on no input.
		Dependencies string `xml:"dependencies,attr"`
	}
)

func (u Unit) describe(members []cgen.Member, guid string) (string, error) {
	external := u.Host.HasExternals() // the user's C may keep a state of its own
	m := model{
		Version: "2.0", Name: u.Root.Name, GUID: guid, Tool: "dcc", Categories: []named{{"logStatusError"}},
		CoSimulation: coSimulation{
			Identifier: u.Design.Names().Prefix, VariableStep: true, Once: external, OwnMemory: true, SavesState: !external, Sources: []named{{wrapperName}},
		},
	}
	for _, source := range u.Host.Sources {
		m.CoSimulation.Sources = append(m.CoSimulation.Sources, named{filepath.Base(source)})
	}
	if u.Period > 0 {
		m.Experiment = &experiment{u.Period.Seconds()}
	}
	var enums []*dcplus.Type
	var outputs []unknown
	for i, member := range members {
		v := variable{named: named{member.Name}, Reference: i, Causality: "input", Variability: "discrete", Value: startOf(member.Type)}
		if member.Output {
			v.Causality, v.Initial, outputs = "output", "exact", append(outputs, unknown{Index: i + 1})
		}
		if member.Type.Kind == dcplus.KindEnum {
			number := slices.IndexFunc(enums, func(t *dcplus.Type) bool { return dcplus.Identical(t, member.Type) })
			if number < 0 {
				number, enums = len(enums), append(enums, member.Type)
			}
			v.Value.Declared = typeName(member.Type, number)
		}
		m.Variables = append(m.Variables, v)
	}
	if len(outputs) > 0 {
		m.Structure.Outputs = &unknowns{outputs}
	}
	if len(enums) > 0 {
		m.Types = &types{}
	}
	for number, t := range enums {
		declared := enumeration{named: named{typeName(t, number)}}
		for i, label := range t.Labels {
			declared.Items = append(declared.Items, item{named{label}, i + 1})
		}
		m.Types.Enumerations = append(m.Types.Enumerations, declared)
	}
	text, err := xml.MarshalIndent(m, "", "  ")
	return xml.Header + string(text) + "\n", err
}

// typeName differs from that of every other type and variable, as the standard demands.
func typeName(t *dcplus.Type, number int) string { return t.Name + " (" + strconv.Itoa(number+1) + ")" }

func startOf(t *dcplus.Type) value {
	start := [...][2]string{
		dcplus.KindBool: {"Boolean", "false"}, dcplus.KindInt: {"Integer", "0"}, dcplus.KindReal: {"Real", "0"},
		dcplus.KindEnum: {"Enumeration", "1"}, dcplus.KindString: {"String", ""},
	}[t.Kind]
	return value{XMLName: xml.Name{Local: start[0]}, Start: start[1]}
}
