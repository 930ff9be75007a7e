package regress

import (
	"encoding/xml"
	"strings"
)

// A Report gathers results as JUnit XML, with a test suite for each project.
type Report struct {
	XMLName xml.Name     `xml:"testsuites"`
	Suites  []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Seconds float64       `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// Add records the result of a scenario.
func (r *Report) Add(project string, result *Result) {
	suite := r.count(project)
	test := junitCase{Name: result.Name, Class: project, Seconds: float64(result.Time.Milliseconds()) / 1000}
	if len(result.Failures) > 0 {
		suite.Failures++
		test.Failure = &junitProblem{result.Failures[0], strings.Join(result.Failures, "\n") + "\n" + result.Details.Render()}
	}
	suite.Cases = append(suite.Cases, test)
}

// AddError records that a project could not be run to its end.
func (r *Report) AddError(project string) {
	suite := r.count(project)
	suite.Errors++
	suite.Cases = append(suite.Cases, junitCase{Name: "project", Class: project, Error: &junitProblem{Message: "the project has errors: see the log"}})
}

// count adds a test to the suite of a project, and gives that suite.
func (r *Report) count(project string) *junitSuite {
	if len(r.Suites) == 0 || r.Suites[len(r.Suites)-1].Name != project {
		r.Suites = append(r.Suites, junitSuite{Name: project})
	}
	suite := &r.Suites[len(r.Suites)-1]
	suite.Tests++
	return suite
}

// XML is the whole document.
func (r *Report) XML() ([]byte, error) {
	body, err := xml.MarshalIndent(r, "", "  ")
	return []byte(xml.Header + string(body) + "\n"), err
}
