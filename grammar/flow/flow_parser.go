// Code generated from Flow.g4 by ANTLR 4.13.2. DO NOT EDIT.

package flow // Flow
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type FlowParser struct {
	*antlr.BaseParser
}

var FlowParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func flowParserInit() {
	staticData := &FlowParserStaticData
	staticData.LiteralNames = []string{
		"", "'actor'", "'->'", "';'", "'stateless'", "'time'", "'on'", "'runs'",
		"'('", "','", "')'", "':'", "'['", "']'", "'peek'", "'bytes'", "'*'",
		"'graph'", "'depth'", "'{'", "'}'", "'='", "'pipeline'", "'splitjoin'",
		"'split'", "'duplicate'", "'join'", "'feedback'", "'body'", "'loop'",
		"'delay'", "'every'", "'capacity'", "'-'", "'/'", "'%'", "'+'", "'=='",
		"'!='", "'<'", "'<='", "'>'", "'>='", "'not'", "'and'", "'or'", "'xor'",
		"'true'", "'false'", "'inf'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "NAME",
		"INTEGER", "REAL", "COMMENT", "SPACE",
	}
	staticData.RuleNames = []string{
		"file", "declaration", "actor", "property", "ports", "port", "rates",
		"run", "graph", "statement", "pipeline", "splitJoin", "feedback", "stage",
		"expression", "initial", "literal", "name",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 54, 298, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 1, 0, 5, 0, 38, 8, 0, 10, 0, 12, 0, 41, 9,
		0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 50, 8, 1, 1, 2, 1, 2,
		1, 2, 1, 2, 1, 2, 1, 2, 5, 2, 58, 8, 2, 10, 2, 12, 2, 61, 9, 2, 1, 2, 1,
		2, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 3, 3, 70, 8, 3, 1, 3, 1, 3, 3, 3, 74,
		8, 3, 1, 4, 1, 4, 1, 4, 1, 4, 5, 4, 80, 8, 4, 10, 4, 12, 4, 83, 9, 4, 3,
		4, 85, 8, 4, 1, 4, 1, 4, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 3, 5,
		96, 8, 5, 1, 5, 1, 5, 3, 5, 100, 8, 5, 1, 5, 1, 5, 3, 5, 104, 8, 5, 1,
		6, 1, 6, 1, 6, 5, 6, 109, 8, 6, 10, 6, 12, 6, 112, 9, 6, 1, 7, 1, 7, 1,
		7, 3, 7, 117, 8, 7, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 3, 8, 126,
		8, 8, 1, 8, 1, 8, 5, 8, 130, 8, 8, 10, 8, 12, 8, 133, 9, 8, 1, 8, 1, 8,
		1, 9, 1, 9, 1, 9, 5, 9, 140, 8, 9, 10, 9, 12, 9, 143, 9, 9, 1, 9, 1, 9,
		3, 9, 147, 8, 9, 1, 9, 1, 9, 1, 9, 1, 10, 1, 10, 1, 10, 1, 10, 4, 10, 156,
		8, 10, 11, 10, 12, 10, 157, 1, 10, 1, 10, 1, 11, 1, 11, 1, 11, 1, 11, 1,
		11, 1, 11, 3, 11, 168, 8, 11, 1, 11, 1, 11, 4, 11, 172, 8, 11, 11, 11,
		12, 11, 173, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 12, 1, 12, 1, 12, 1,
		12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 3, 12, 192, 8, 12,
		1, 12, 1, 12, 1, 12, 3, 12, 197, 8, 12, 1, 12, 1, 12, 1, 12, 1, 12, 5,
		12, 203, 8, 12, 10, 12, 12, 12, 206, 9, 12, 1, 12, 1, 12, 3, 12, 210, 8,
		12, 1, 12, 1, 12, 1, 13, 1, 13, 1, 13, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14,
		1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 4, 14, 228, 8, 14, 11, 14, 12,
		14, 229, 1, 14, 1, 14, 1, 14, 3, 14, 235, 8, 14, 1, 14, 1, 14, 1, 14, 1,
		14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 5, 14, 249,
		8, 14, 10, 14, 12, 14, 252, 9, 14, 3, 14, 254, 8, 14, 1, 14, 3, 14, 257,
		8, 14, 1, 14, 1, 14, 1, 14, 1, 14, 3, 14, 263, 8, 14, 1, 14, 1, 14, 1,
		14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14,
		1, 14, 1, 14, 5, 14, 280, 8, 14, 10, 14, 12, 14, 283, 9, 14, 1, 15, 1,
		15, 3, 15, 287, 8, 15, 1, 15, 3, 15, 290, 8, 15, 1, 15, 1, 15, 1, 16, 1,
		16, 1, 17, 1, 17, 1, 17, 0, 1, 28, 18, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18,
		20, 22, 24, 26, 28, 30, 32, 34, 0, 6, 2, 0, 16, 16, 34, 35, 2, 0, 33, 33,
		36, 36, 1, 0, 37, 42, 1, 0, 45, 46, 2, 0, 47, 49, 51, 52, 6, 0, 4, 7, 14,
		15, 18, 18, 25, 25, 28, 29, 50, 50, 324, 0, 39, 1, 0, 0, 0, 2, 49, 1, 0,
		0, 0, 4, 51, 1, 0, 0, 0, 6, 73, 1, 0, 0, 0, 8, 75, 1, 0, 0, 0, 10, 88,
		1, 0, 0, 0, 12, 105, 1, 0, 0, 0, 14, 113, 1, 0, 0, 0, 16, 118, 1, 0, 0,
		0, 18, 146, 1, 0, 0, 0, 20, 151, 1, 0, 0, 0, 22, 161, 1, 0, 0, 0, 24, 180,
		1, 0, 0, 0, 26, 213, 1, 0, 0, 0, 28, 262, 1, 0, 0, 0, 30, 286, 1, 0, 0,
		0, 32, 293, 1, 0, 0, 0, 34, 295, 1, 0, 0, 0, 36, 38, 3, 2, 1, 0, 37, 36,
		1, 0, 0, 0, 38, 41, 1, 0, 0, 0, 39, 37, 1, 0, 0, 0, 39, 40, 1, 0, 0, 0,
		40, 42, 1, 0, 0, 0, 41, 39, 1, 0, 0, 0, 42, 43, 5, 0, 0, 1, 43, 1, 1, 0,
		0, 0, 44, 50, 3, 4, 2, 0, 45, 50, 3, 16, 8, 0, 46, 50, 3, 20, 10, 0, 47,
		50, 3, 22, 11, 0, 48, 50, 3, 24, 12, 0, 49, 44, 1, 0, 0, 0, 49, 45, 1,
		0, 0, 0, 49, 46, 1, 0, 0, 0, 49, 47, 1, 0, 0, 0, 49, 48, 1, 0, 0, 0, 50,
		3, 1, 0, 0, 0, 51, 52, 5, 1, 0, 0, 52, 53, 3, 34, 17, 0, 53, 54, 3, 8,
		4, 0, 54, 55, 5, 2, 0, 0, 55, 59, 3, 8, 4, 0, 56, 58, 3, 6, 3, 0, 57, 56,
		1, 0, 0, 0, 58, 61, 1, 0, 0, 0, 59, 57, 1, 0, 0, 0, 59, 60, 1, 0, 0, 0,
		60, 62, 1, 0, 0, 0, 61, 59, 1, 0, 0, 0, 62, 63, 5, 3, 0, 0, 63, 5, 1, 0,
		0, 0, 64, 74, 5, 4, 0, 0, 65, 66, 5, 5, 0, 0, 66, 69, 3, 12, 6, 0, 67,
		68, 5, 6, 0, 0, 68, 70, 3, 34, 17, 0, 69, 67, 1, 0, 0, 0, 69, 70, 1, 0,
		0, 0, 70, 74, 1, 0, 0, 0, 71, 72, 5, 7, 0, 0, 72, 74, 3, 34, 17, 0, 73,
		64, 1, 0, 0, 0, 73, 65, 1, 0, 0, 0, 73, 71, 1, 0, 0, 0, 74, 7, 1, 0, 0,
		0, 75, 84, 5, 8, 0, 0, 76, 81, 3, 10, 5, 0, 77, 78, 5, 9, 0, 0, 78, 80,
		3, 10, 5, 0, 79, 77, 1, 0, 0, 0, 80, 83, 1, 0, 0, 0, 81, 79, 1, 0, 0, 0,
		81, 82, 1, 0, 0, 0, 82, 85, 1, 0, 0, 0, 83, 81, 1, 0, 0, 0, 84, 76, 1,
		0, 0, 0, 84, 85, 1, 0, 0, 0, 85, 86, 1, 0, 0, 0, 86, 87, 5, 10, 0, 0, 87,
		9, 1, 0, 0, 0, 88, 89, 3, 34, 17, 0, 89, 90, 5, 11, 0, 0, 90, 95, 3, 34,
		17, 0, 91, 92, 5, 12, 0, 0, 92, 93, 3, 12, 6, 0, 93, 94, 5, 13, 0, 0, 94,
		96, 1, 0, 0, 0, 95, 91, 1, 0, 0, 0, 95, 96, 1, 0, 0, 0, 96, 99, 1, 0, 0,
		0, 97, 98, 5, 14, 0, 0, 98, 100, 5, 51, 0, 0, 99, 97, 1, 0, 0, 0, 99, 100,
		1, 0, 0, 0, 100, 103, 1, 0, 0, 0, 101, 102, 5, 15, 0, 0, 102, 104, 5, 51,
		0, 0, 103, 101, 1, 0, 0, 0, 103, 104, 1, 0, 0, 0, 104, 11, 1, 0, 0, 0,
		105, 110, 3, 14, 7, 0, 106, 107, 5, 9, 0, 0, 107, 109, 3, 14, 7, 0, 108,
		106, 1, 0, 0, 0, 109, 112, 1, 0, 0, 0, 110, 108, 1, 0, 0, 0, 110, 111,
		1, 0, 0, 0, 111, 13, 1, 0, 0, 0, 112, 110, 1, 0, 0, 0, 113, 116, 5, 51,
		0, 0, 114, 115, 5, 16, 0, 0, 115, 117, 5, 51, 0, 0, 116, 114, 1, 0, 0,
		0, 116, 117, 1, 0, 0, 0, 117, 15, 1, 0, 0, 0, 118, 119, 5, 17, 0, 0, 119,
		120, 3, 34, 17, 0, 120, 121, 3, 8, 4, 0, 121, 122, 5, 2, 0, 0, 122, 125,
		3, 8, 4, 0, 123, 124, 5, 18, 0, 0, 124, 126, 5, 51, 0, 0, 125, 123, 1,
		0, 0, 0, 125, 126, 1, 0, 0, 0, 126, 127, 1, 0, 0, 0, 127, 131, 5, 19, 0,
		0, 128, 130, 3, 18, 9, 0, 129, 128, 1, 0, 0, 0, 130, 133, 1, 0, 0, 0, 131,
		129, 1, 0, 0, 0, 131, 132, 1, 0, 0, 0, 132, 134, 1, 0, 0, 0, 133, 131,
		1, 0, 0, 0, 134, 135, 5, 20, 0, 0, 135, 17, 1, 0, 0, 0, 136, 141, 3, 34,
		17, 0, 137, 138, 5, 9, 0, 0, 138, 140, 3, 34, 17, 0, 139, 137, 1, 0, 0,
		0, 140, 143, 1, 0, 0, 0, 141, 139, 1, 0, 0, 0, 141, 142, 1, 0, 0, 0, 142,
		144, 1, 0, 0, 0, 143, 141, 1, 0, 0, 0, 144, 145, 5, 21, 0, 0, 145, 147,
		1, 0, 0, 0, 146, 136, 1, 0, 0, 0, 146, 147, 1, 0, 0, 0, 147, 148, 1, 0,
		0, 0, 148, 149, 3, 28, 14, 0, 149, 150, 5, 3, 0, 0, 150, 19, 1, 0, 0, 0,
		151, 152, 5, 22, 0, 0, 152, 153, 3, 34, 17, 0, 153, 155, 5, 19, 0, 0, 154,
		156, 3, 26, 13, 0, 155, 154, 1, 0, 0, 0, 156, 157, 1, 0, 0, 0, 157, 155,
		1, 0, 0, 0, 157, 158, 1, 0, 0, 0, 158, 159, 1, 0, 0, 0, 159, 160, 5, 20,
		0, 0, 160, 21, 1, 0, 0, 0, 161, 162, 5, 23, 0, 0, 162, 163, 3, 34, 17,
		0, 163, 164, 5, 19, 0, 0, 164, 167, 5, 24, 0, 0, 165, 168, 5, 25, 0, 0,
		166, 168, 3, 12, 6, 0, 167, 165, 1, 0, 0, 0, 167, 166, 1, 0, 0, 0, 168,
		169, 1, 0, 0, 0, 169, 171, 5, 3, 0, 0, 170, 172, 3, 26, 13, 0, 171, 170,
		1, 0, 0, 0, 172, 173, 1, 0, 0, 0, 173, 171, 1, 0, 0, 0, 173, 174, 1, 0,
		0, 0, 174, 175, 1, 0, 0, 0, 175, 176, 5, 26, 0, 0, 176, 177, 3, 12, 6,
		0, 177, 178, 5, 3, 0, 0, 178, 179, 5, 20, 0, 0, 179, 23, 1, 0, 0, 0, 180,
		181, 5, 27, 0, 0, 181, 182, 3, 34, 17, 0, 182, 183, 5, 19, 0, 0, 183, 184,
		5, 26, 0, 0, 184, 185, 3, 12, 6, 0, 185, 186, 5, 3, 0, 0, 186, 187, 5,
		28, 0, 0, 187, 188, 3, 26, 13, 0, 188, 191, 5, 24, 0, 0, 189, 192, 5, 25,
		0, 0, 190, 192, 3, 12, 6, 0, 191, 189, 1, 0, 0, 0, 191, 190, 1, 0, 0, 0,
		192, 193, 1, 0, 0, 0, 193, 196, 5, 3, 0, 0, 194, 195, 5, 29, 0, 0, 195,
		197, 3, 26, 13, 0, 196, 194, 1, 0, 0, 0, 196, 197, 1, 0, 0, 0, 197, 209,
		1, 0, 0, 0, 198, 199, 5, 30, 0, 0, 199, 204, 3, 30, 15, 0, 200, 201, 5,
		9, 0, 0, 201, 203, 3, 30, 15, 0, 202, 200, 1, 0, 0, 0, 203, 206, 1, 0,
		0, 0, 204, 202, 1, 0, 0, 0, 204, 205, 1, 0, 0, 0, 205, 207, 1, 0, 0, 0,
		206, 204, 1, 0, 0, 0, 207, 208, 5, 3, 0, 0, 208, 210, 1, 0, 0, 0, 209,
		198, 1, 0, 0, 0, 209, 210, 1, 0, 0, 0, 210, 211, 1, 0, 0, 0, 211, 212,
		5, 20, 0, 0, 212, 25, 1, 0, 0, 0, 213, 214, 3, 34, 17, 0, 214, 215, 5,
		3, 0, 0, 215, 27, 1, 0, 0, 0, 216, 217, 6, 14, -1, 0, 217, 218, 5, 8, 0,
		0, 218, 219, 3, 28, 14, 0, 219, 220, 5, 10, 0, 0, 220, 263, 1, 0, 0, 0,
		221, 263, 3, 32, 16, 0, 222, 223, 5, 30, 0, 0, 223, 224, 5, 8, 0, 0, 224,
		227, 3, 28, 14, 0, 225, 226, 5, 9, 0, 0, 226, 228, 3, 30, 15, 0, 227, 225,
		1, 0, 0, 0, 228, 229, 1, 0, 0, 0, 229, 227, 1, 0, 0, 0, 229, 230, 1, 0,
		0, 0, 230, 231, 1, 0, 0, 0, 231, 234, 5, 10, 0, 0, 232, 233, 5, 31, 0,
		0, 233, 235, 3, 34, 17, 0, 234, 232, 1, 0, 0, 0, 234, 235, 1, 0, 0, 0,
		235, 263, 1, 0, 0, 0, 236, 237, 5, 32, 0, 0, 237, 238, 5, 8, 0, 0, 238,
		239, 3, 28, 14, 0, 239, 240, 5, 9, 0, 0, 240, 241, 5, 51, 0, 0, 241, 242,
		5, 10, 0, 0, 242, 263, 1, 0, 0, 0, 243, 256, 3, 34, 17, 0, 244, 253, 5,
		8, 0, 0, 245, 250, 3, 28, 14, 0, 246, 247, 5, 9, 0, 0, 247, 249, 3, 28,
		14, 0, 248, 246, 1, 0, 0, 0, 249, 252, 1, 0, 0, 0, 250, 248, 1, 0, 0, 0,
		250, 251, 1, 0, 0, 0, 251, 254, 1, 0, 0, 0, 252, 250, 1, 0, 0, 0, 253,
		245, 1, 0, 0, 0, 253, 254, 1, 0, 0, 0, 254, 255, 1, 0, 0, 0, 255, 257,
		5, 10, 0, 0, 256, 244, 1, 0, 0, 0, 256, 257, 1, 0, 0, 0, 257, 263, 1, 0,
		0, 0, 258, 259, 5, 33, 0, 0, 259, 263, 3, 28, 14, 7, 260, 261, 5, 43, 0,
		0, 261, 263, 3, 28, 14, 3, 262, 216, 1, 0, 0, 0, 262, 221, 1, 0, 0, 0,
		262, 222, 1, 0, 0, 0, 262, 236, 1, 0, 0, 0, 262, 243, 1, 0, 0, 0, 262,
		258, 1, 0, 0, 0, 262, 260, 1, 0, 0, 0, 263, 281, 1, 0, 0, 0, 264, 265,
		10, 6, 0, 0, 265, 266, 7, 0, 0, 0, 266, 280, 3, 28, 14, 7, 267, 268, 10,
		5, 0, 0, 268, 269, 7, 1, 0, 0, 269, 280, 3, 28, 14, 6, 270, 271, 10, 4,
		0, 0, 271, 272, 7, 2, 0, 0, 272, 280, 3, 28, 14, 5, 273, 274, 10, 2, 0,
		0, 274, 275, 5, 44, 0, 0, 275, 280, 3, 28, 14, 3, 276, 277, 10, 1, 0, 0,
		277, 278, 7, 3, 0, 0, 278, 280, 3, 28, 14, 2, 279, 264, 1, 0, 0, 0, 279,
		267, 1, 0, 0, 0, 279, 270, 1, 0, 0, 0, 279, 273, 1, 0, 0, 0, 279, 276,
		1, 0, 0, 0, 280, 283, 1, 0, 0, 0, 281, 279, 1, 0, 0, 0, 281, 282, 1, 0,
		0, 0, 282, 29, 1, 0, 0, 0, 283, 281, 1, 0, 0, 0, 284, 285, 5, 51, 0, 0,
		285, 287, 5, 16, 0, 0, 286, 284, 1, 0, 0, 0, 286, 287, 1, 0, 0, 0, 287,
		289, 1, 0, 0, 0, 288, 290, 5, 33, 0, 0, 289, 288, 1, 0, 0, 0, 289, 290,
		1, 0, 0, 0, 290, 291, 1, 0, 0, 0, 291, 292, 3, 32, 16, 0, 292, 31, 1, 0,
		0, 0, 293, 294, 7, 4, 0, 0, 294, 33, 1, 0, 0, 0, 295, 296, 7, 5, 0, 0,
		296, 35, 1, 0, 0, 0, 33, 39, 49, 59, 69, 73, 81, 84, 95, 99, 103, 110,
		116, 125, 131, 141, 146, 157, 167, 173, 191, 196, 204, 209, 229, 234, 250,
		253, 256, 262, 279, 281, 286, 289,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// FlowParserInit initializes any static state used to implement FlowParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewFlowParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func FlowParserInit() {
	staticData := &FlowParserStaticData
	staticData.once.Do(flowParserInit)
}

// NewFlowParser produces a new parser instance for the optional input antlr.TokenStream.
func NewFlowParser(input antlr.TokenStream) *FlowParser {
	FlowParserInit()
	this := new(FlowParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &FlowParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "Flow.g4"

	return this
}

// FlowParser tokens.
const (
	FlowParserEOF     = antlr.TokenEOF
	FlowParserT__0    = 1
	FlowParserT__1    = 2
	FlowParserT__2    = 3
	FlowParserT__3    = 4
	FlowParserT__4    = 5
	FlowParserT__5    = 6
	FlowParserT__6    = 7
	FlowParserT__7    = 8
	FlowParserT__8    = 9
	FlowParserT__9    = 10
	FlowParserT__10   = 11
	FlowParserT__11   = 12
	FlowParserT__12   = 13
	FlowParserT__13   = 14
	FlowParserT__14   = 15
	FlowParserT__15   = 16
	FlowParserT__16   = 17
	FlowParserT__17   = 18
	FlowParserT__18   = 19
	FlowParserT__19   = 20
	FlowParserT__20   = 21
	FlowParserT__21   = 22
	FlowParserT__22   = 23
	FlowParserT__23   = 24
	FlowParserT__24   = 25
	FlowParserT__25   = 26
	FlowParserT__26   = 27
	FlowParserT__27   = 28
	FlowParserT__28   = 29
	FlowParserT__29   = 30
	FlowParserT__30   = 31
	FlowParserT__31   = 32
	FlowParserT__32   = 33
	FlowParserT__33   = 34
	FlowParserT__34   = 35
	FlowParserT__35   = 36
	FlowParserT__36   = 37
	FlowParserT__37   = 38
	FlowParserT__38   = 39
	FlowParserT__39   = 40
	FlowParserT__40   = 41
	FlowParserT__41   = 42
	FlowParserT__42   = 43
	FlowParserT__43   = 44
	FlowParserT__44   = 45
	FlowParserT__45   = 46
	FlowParserT__46   = 47
	FlowParserT__47   = 48
	FlowParserT__48   = 49
	FlowParserNAME    = 50
	FlowParserINTEGER = 51
	FlowParserREAL    = 52
	FlowParserCOMMENT = 53
	FlowParserSPACE   = 54
)

// FlowParser rules.
const (
	FlowParserRULE_file        = 0
	FlowParserRULE_declaration = 1
	FlowParserRULE_actor       = 2
	FlowParserRULE_property    = 3
	FlowParserRULE_ports       = 4
	FlowParserRULE_port        = 5
	FlowParserRULE_rates       = 6
	FlowParserRULE_run         = 7
	FlowParserRULE_graph       = 8
	FlowParserRULE_statement   = 9
	FlowParserRULE_pipeline    = 10
	FlowParserRULE_splitJoin   = 11
	FlowParserRULE_feedback    = 12
	FlowParserRULE_stage       = 13
	FlowParserRULE_expression  = 14
	FlowParserRULE_initial     = 15
	FlowParserRULE_literal     = 16
	FlowParserRULE_name        = 17
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext

	// IsFileContext differentiates from other interfaces.
	IsFileContext()
}

type FileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFileContext() *FileContext {
	var p = new(FileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = new(FileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(FlowParserEOF, 0)
}

func (s *FileContext) AllDeclaration() []IDeclarationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDeclarationContext); ok {
			len++
		}
	}

	tst := make([]IDeclarationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDeclarationContext); ok {
			tst[i] = t.(IDeclarationContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Declaration(i int) IDeclarationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclarationContext)
}

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, FlowParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(39)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&146931714) != 0 {
		{
			p.SetState(36)
			p.Declaration()
		}

		p.SetState(41)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(42)
		p.Match(FlowParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IDeclarationContext is an interface to support dynamic dispatch.
type IDeclarationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Actor() IActorContext
	Graph() IGraphContext
	Pipeline() IPipelineContext
	SplitJoin() ISplitJoinContext
	Feedback() IFeedbackContext

	// IsDeclarationContext differentiates from other interfaces.
	IsDeclarationContext()
}

type DeclarationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDeclarationContext() *DeclarationContext {
	var p = new(DeclarationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_declaration
	return p
}

func InitEmptyDeclarationContext(p *DeclarationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_declaration
}

func (*DeclarationContext) IsDeclarationContext() {}

func NewDeclarationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationContext {
	var p = new(DeclarationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_declaration

	return p
}

func (s *DeclarationContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationContext) Actor() IActorContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IActorContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IActorContext)
}

func (s *DeclarationContext) Graph() IGraphContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGraphContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IGraphContext)
}

func (s *DeclarationContext) Pipeline() IPipelineContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPipelineContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPipelineContext)
}

func (s *DeclarationContext) SplitJoin() ISplitJoinContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISplitJoinContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISplitJoinContext)
}

func (s *DeclarationContext) Feedback() IFeedbackContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFeedbackContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFeedbackContext)
}

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Declaration() (localctx IDeclarationContext) {
	localctx = NewDeclarationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, FlowParserRULE_declaration)
	p.SetState(49)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case FlowParserT__0:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(44)
			p.Actor()
		}

	case FlowParserT__16:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(45)
			p.Graph()
		}

	case FlowParserT__21:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(46)
			p.Pipeline()
		}

	case FlowParserT__22:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(47)
			p.SplitJoin()
		}

	case FlowParserT__26:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(48)
			p.Feedback()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IActorContext is an interface to support dynamic dispatch.
type IActorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetIns returns the ins rule contexts.
	GetIns() IPortsContext

	// GetOuts returns the outs rule contexts.
	GetOuts() IPortsContext

	// SetIns sets the ins rule contexts.
	SetIns(IPortsContext)

	// SetOuts sets the outs rule contexts.
	SetOuts(IPortsContext)

	// Getter signatures
	Name() INameContext
	AllPorts() []IPortsContext
	Ports(i int) IPortsContext
	AllProperty() []IPropertyContext
	Property(i int) IPropertyContext

	// IsActorContext differentiates from other interfaces.
	IsActorContext()
}

type ActorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	ins    IPortsContext
	outs   IPortsContext
}

func NewEmptyActorContext() *ActorContext {
	var p = new(ActorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_actor
	return p
}

func InitEmptyActorContext(p *ActorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_actor
}

func (*ActorContext) IsActorContext() {}

func NewActorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ActorContext {
	var p = new(ActorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_actor

	return p
}

func (s *ActorContext) GetParser() antlr.Parser { return s.parser }

func (s *ActorContext) GetIns() IPortsContext { return s.ins }

func (s *ActorContext) GetOuts() IPortsContext { return s.outs }

func (s *ActorContext) SetIns(v IPortsContext) { s.ins = v }

func (s *ActorContext) SetOuts(v IPortsContext) { s.outs = v }

func (s *ActorContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ActorContext) AllPorts() []IPortsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPortsContext); ok {
			len++
		}
	}

	tst := make([]IPortsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPortsContext); ok {
			tst[i] = t.(IPortsContext)
			i++
		}
	}

	return tst
}

func (s *ActorContext) Ports(i int) IPortsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPortsContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPortsContext)
}

func (s *ActorContext) AllProperty() []IPropertyContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPropertyContext); ok {
			len++
		}
	}

	tst := make([]IPropertyContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPropertyContext); ok {
			tst[i] = t.(IPropertyContext)
			i++
		}
	}

	return tst
}

func (s *ActorContext) Property(i int) IPropertyContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPropertyContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPropertyContext)
}

func (s *ActorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ActorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Actor() (localctx IActorContext) {
	localctx = NewActorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, FlowParserRULE_actor)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(51)
		p.Match(FlowParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(52)
		p.Name()
	}
	{
		p.SetState(53)

		var _x = p.Ports()

		localctx.(*ActorContext).ins = _x
	}
	{
		p.SetState(54)
		p.Match(FlowParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(55)

		var _x = p.Ports()

		localctx.(*ActorContext).outs = _x
	}
	p.SetState(59)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&176) != 0 {
		{
			p.SetState(56)
			p.Property()
		}

		p.SetState(61)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(62)
		p.Match(FlowParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPropertyContext is an interface to support dynamic dispatch.
type IPropertyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetStateless returns the stateless token.
	GetStateless() antlr.Token

	// SetStateless sets the stateless token.
	SetStateless(antlr.Token)

	// GetProcessor returns the processor rule contexts.
	GetProcessor() INameContext

	// GetBody returns the body rule contexts.
	GetBody() INameContext

	// SetProcessor sets the processor rule contexts.
	SetProcessor(INameContext)

	// SetBody sets the body rule contexts.
	SetBody(INameContext)

	// Getter signatures
	Rates() IRatesContext
	Name() INameContext

	// IsPropertyContext differentiates from other interfaces.
	IsPropertyContext()
}

type PropertyContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	stateless antlr.Token
	processor INameContext
	body      INameContext
}

func NewEmptyPropertyContext() *PropertyContext {
	var p = new(PropertyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_property
	return p
}

func InitEmptyPropertyContext(p *PropertyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_property
}

func (*PropertyContext) IsPropertyContext() {}

func NewPropertyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PropertyContext {
	var p = new(PropertyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_property

	return p
}

func (s *PropertyContext) GetParser() antlr.Parser { return s.parser }

func (s *PropertyContext) GetStateless() antlr.Token { return s.stateless }

func (s *PropertyContext) SetStateless(v antlr.Token) { s.stateless = v }

func (s *PropertyContext) GetProcessor() INameContext { return s.processor }

func (s *PropertyContext) GetBody() INameContext { return s.body }

func (s *PropertyContext) SetProcessor(v INameContext) { s.processor = v }

func (s *PropertyContext) SetBody(v INameContext) { s.body = v }

func (s *PropertyContext) Rates() IRatesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRatesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRatesContext)
}

func (s *PropertyContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PropertyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Property() (localctx IPropertyContext) {
	localctx = NewPropertyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, FlowParserRULE_property)
	var _la int

	p.SetState(73)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case FlowParserT__3:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(64)

			var _m = p.Match(FlowParserT__3)

			localctx.(*PropertyContext).stateless = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case FlowParserT__4:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(65)
			p.Match(FlowParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(66)
			p.Rates()
		}
		p.SetState(69)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == FlowParserT__5 {
			{
				p.SetState(67)
				p.Match(FlowParserT__5)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(68)

				var _x = p.Name()

				localctx.(*PropertyContext).processor = _x
			}

		}

	case FlowParserT__6:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(71)
			p.Match(FlowParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(72)

			var _x = p.Name()

			localctx.(*PropertyContext).body = _x
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPortsContext is an interface to support dynamic dispatch.
type IPortsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPort() []IPortContext
	Port(i int) IPortContext

	// IsPortsContext differentiates from other interfaces.
	IsPortsContext()
}

type PortsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPortsContext() *PortsContext {
	var p = new(PortsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_ports
	return p
}

func InitEmptyPortsContext(p *PortsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_ports
}

func (*PortsContext) IsPortsContext() {}

func NewPortsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PortsContext {
	var p = new(PortsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_ports

	return p
}

func (s *PortsContext) GetParser() antlr.Parser { return s.parser }

func (s *PortsContext) AllPort() []IPortContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPortContext); ok {
			len++
		}
	}

	tst := make([]IPortContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPortContext); ok {
			tst[i] = t.(IPortContext)
			i++
		}
	}

	return tst
}

func (s *PortsContext) Port(i int) IPortContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPortContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPortContext)
}

func (s *PortsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PortsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Ports() (localctx IPortsContext) {
	localctx = NewPortsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, FlowParserRULE_ports)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(75)
		p.Match(FlowParserT__7)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(84)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1125900746014960) != 0 {
		{
			p.SetState(76)
			p.Port()
		}
		p.SetState(81)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == FlowParserT__8 {
			{
				p.SetState(77)
				p.Match(FlowParserT__8)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(78)
				p.Port()
			}

			p.SetState(83)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(86)
		p.Match(FlowParserT__9)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPortContext is an interface to support dynamic dispatch.
type IPortContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetPeek returns the peek token.
	GetPeek() antlr.Token

	// GetBytes returns the bytes token.
	GetBytes() antlr.Token

	// SetPeek sets the peek token.
	SetPeek(antlr.Token)

	// SetBytes sets the bytes token.
	SetBytes(antlr.Token)

	// GetId returns the id rule contexts.
	GetId() INameContext

	// GetKind returns the kind rule contexts.
	GetKind() INameContext

	// SetId sets the id rule contexts.
	SetId(INameContext)

	// SetKind sets the kind rule contexts.
	SetKind(INameContext)

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	Rates() IRatesContext
	AllINTEGER() []antlr.TerminalNode
	INTEGER(i int) antlr.TerminalNode

	// IsPortContext differentiates from other interfaces.
	IsPortContext()
}

type PortContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	id     INameContext
	kind   INameContext
	peek   antlr.Token
	bytes  antlr.Token
}

func NewEmptyPortContext() *PortContext {
	var p = new(PortContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_port
	return p
}

func InitEmptyPortContext(p *PortContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_port
}

func (*PortContext) IsPortContext() {}

func NewPortContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PortContext {
	var p = new(PortContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_port

	return p
}

func (s *PortContext) GetParser() antlr.Parser { return s.parser }

func (s *PortContext) GetPeek() antlr.Token { return s.peek }

func (s *PortContext) GetBytes() antlr.Token { return s.bytes }

func (s *PortContext) SetPeek(v antlr.Token) { s.peek = v }

func (s *PortContext) SetBytes(v antlr.Token) { s.bytes = v }

func (s *PortContext) GetId() INameContext { return s.id }

func (s *PortContext) GetKind() INameContext { return s.kind }

func (s *PortContext) SetId(v INameContext) { s.id = v }

func (s *PortContext) SetKind(v INameContext) { s.kind = v }

func (s *PortContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *PortContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PortContext) Rates() IRatesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRatesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRatesContext)
}

func (s *PortContext) AllINTEGER() []antlr.TerminalNode {
	return s.GetTokens(FlowParserINTEGER)
}

func (s *PortContext) INTEGER(i int) antlr.TerminalNode {
	return s.GetToken(FlowParserINTEGER, i)
}

func (s *PortContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PortContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Port() (localctx IPortContext) {
	localctx = NewPortContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, FlowParserRULE_port)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(88)

		var _x = p.Name()

		localctx.(*PortContext).id = _x
	}
	{
		p.SetState(89)
		p.Match(FlowParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(90)

		var _x = p.Name()

		localctx.(*PortContext).kind = _x
	}
	p.SetState(95)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == FlowParserT__11 {
		{
			p.SetState(91)
			p.Match(FlowParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(92)
			p.Rates()
		}
		{
			p.SetState(93)
			p.Match(FlowParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(99)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == FlowParserT__13 {
		{
			p.SetState(97)
			p.Match(FlowParserT__13)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(98)

			var _m = p.Match(FlowParserINTEGER)

			localctx.(*PortContext).peek = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(103)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == FlowParserT__14 {
		{
			p.SetState(101)
			p.Match(FlowParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(102)

			var _m = p.Match(FlowParserINTEGER)

			localctx.(*PortContext).bytes = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IRatesContext is an interface to support dynamic dispatch.
type IRatesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllRun() []IRunContext
	Run(i int) IRunContext

	// IsRatesContext differentiates from other interfaces.
	IsRatesContext()
}

type RatesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyRatesContext() *RatesContext {
	var p = new(RatesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_rates
	return p
}

func InitEmptyRatesContext(p *RatesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_rates
}

func (*RatesContext) IsRatesContext() {}

func NewRatesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RatesContext {
	var p = new(RatesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_rates

	return p
}

func (s *RatesContext) GetParser() antlr.Parser { return s.parser }

func (s *RatesContext) AllRun() []IRunContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IRunContext); ok {
			len++
		}
	}

	tst := make([]IRunContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IRunContext); ok {
			tst[i] = t.(IRunContext)
			i++
		}
	}

	return tst
}

func (s *RatesContext) Run(i int) IRunContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRunContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRunContext)
}

func (s *RatesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RatesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Rates() (localctx IRatesContext) {
	localctx = NewRatesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, FlowParserRULE_rates)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(105)
		p.Run()
	}
	p.SetState(110)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == FlowParserT__8 {
		{
			p.SetState(106)
			p.Match(FlowParserT__8)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(107)
			p.Run()
		}

		p.SetState(112)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IRunContext is an interface to support dynamic dispatch.
type IRunContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllINTEGER() []antlr.TerminalNode
	INTEGER(i int) antlr.TerminalNode

	// IsRunContext differentiates from other interfaces.
	IsRunContext()
}

type RunContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyRunContext() *RunContext {
	var p = new(RunContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_run
	return p
}

func InitEmptyRunContext(p *RunContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_run
}

func (*RunContext) IsRunContext() {}

func NewRunContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RunContext {
	var p = new(RunContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_run

	return p
}

func (s *RunContext) GetParser() antlr.Parser { return s.parser }

func (s *RunContext) AllINTEGER() []antlr.TerminalNode {
	return s.GetTokens(FlowParserINTEGER)
}

func (s *RunContext) INTEGER(i int) antlr.TerminalNode {
	return s.GetToken(FlowParserINTEGER, i)
}

func (s *RunContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RunContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Run() (localctx IRunContext) {
	localctx = NewRunContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, FlowParserRULE_run)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(113)
		p.Match(FlowParserINTEGER)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(116)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == FlowParserT__15 {
		{
			p.SetState(114)
			p.Match(FlowParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(115)
			p.Match(FlowParserINTEGER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IGraphContext is an interface to support dynamic dispatch.
type IGraphContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetIns returns the ins rule contexts.
	GetIns() IPortsContext

	// GetOuts returns the outs rule contexts.
	GetOuts() IPortsContext

	// SetIns sets the ins rule contexts.
	SetIns(IPortsContext)

	// SetOuts sets the outs rule contexts.
	SetOuts(IPortsContext)

	// Getter signatures
	Name() INameContext
	AllPorts() []IPortsContext
	Ports(i int) IPortsContext
	INTEGER() antlr.TerminalNode
	AllStatement() []IStatementContext
	Statement(i int) IStatementContext

	// IsGraphContext differentiates from other interfaces.
	IsGraphContext()
}

type GraphContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	ins    IPortsContext
	outs   IPortsContext
}

func NewEmptyGraphContext() *GraphContext {
	var p = new(GraphContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_graph
	return p
}

func InitEmptyGraphContext(p *GraphContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_graph
}

func (*GraphContext) IsGraphContext() {}

func NewGraphContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *GraphContext {
	var p = new(GraphContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_graph

	return p
}

func (s *GraphContext) GetParser() antlr.Parser { return s.parser }

func (s *GraphContext) GetIns() IPortsContext { return s.ins }

func (s *GraphContext) GetOuts() IPortsContext { return s.outs }

func (s *GraphContext) SetIns(v IPortsContext) { s.ins = v }

func (s *GraphContext) SetOuts(v IPortsContext) { s.outs = v }

func (s *GraphContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *GraphContext) AllPorts() []IPortsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPortsContext); ok {
			len++
		}
	}

	tst := make([]IPortsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPortsContext); ok {
			tst[i] = t.(IPortsContext)
			i++
		}
	}

	return tst
}

func (s *GraphContext) Ports(i int) IPortsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPortsContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPortsContext)
}

func (s *GraphContext) INTEGER() antlr.TerminalNode {
	return s.GetToken(FlowParserINTEGER, 0)
}

func (s *GraphContext) AllStatement() []IStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStatementContext); ok {
			len++
		}
	}

	tst := make([]IStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStatementContext); ok {
			tst[i] = t.(IStatementContext)
			i++
		}
	}

	return tst
}

func (s *GraphContext) Statement(i int) IStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *GraphContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GraphContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Graph() (localctx IGraphContext) {
	localctx = NewGraphContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, FlowParserRULE_graph)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(118)
		p.Match(FlowParserT__16)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(119)
		p.Name()
	}
	{
		p.SetState(120)

		var _x = p.Ports()

		localctx.(*GraphContext).ins = _x
	}
	{
		p.SetState(121)
		p.Match(FlowParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(122)

		var _x = p.Ports()

		localctx.(*GraphContext).outs = _x
	}
	p.SetState(125)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == FlowParserT__17 {
		{
			p.SetState(123)
			p.Match(FlowParserT__17)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(124)
			p.Match(FlowParserINTEGER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(127)
		p.Match(FlowParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(131)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&8875272657224176) != 0 {
		{
			p.SetState(128)
			p.Statement()
		}

		p.SetState(133)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(134)
		p.Match(FlowParserT__19)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IStatementContext is an interface to support dynamic dispatch.
type IStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expression() IExpressionContext
	AllName() []INameContext
	Name(i int) INameContext

	// IsStatementContext differentiates from other interfaces.
	IsStatementContext()
}

type StatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStatementContext() *StatementContext {
	var p = new(StatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_statement
	return p
}

func InitEmptyStatementContext(p *StatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_statement
}

func (*StatementContext) IsStatementContext() {}

func NewStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatementContext {
	var p = new(StatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_statement

	return p
}

func (s *StatementContext) GetParser() antlr.Parser { return s.parser }

func (s *StatementContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *StatementContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *StatementContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Statement() (localctx IStatementContext) {
	localctx = NewStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, FlowParserRULE_statement)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(146)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 15, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(136)
			p.Name()
		}
		p.SetState(141)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == FlowParserT__8 {
			{
				p.SetState(137)
				p.Match(FlowParserT__8)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(138)
				p.Name()
			}

			p.SetState(143)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(144)
			p.Match(FlowParserT__20)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(148)
		p.expression(0)
	}
	{
		p.SetState(149)
		p.Match(FlowParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPipelineContext is an interface to support dynamic dispatch.
type IPipelineContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	AllStage() []IStageContext
	Stage(i int) IStageContext

	// IsPipelineContext differentiates from other interfaces.
	IsPipelineContext()
}

type PipelineContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPipelineContext() *PipelineContext {
	var p = new(PipelineContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_pipeline
	return p
}

func InitEmptyPipelineContext(p *PipelineContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_pipeline
}

func (*PipelineContext) IsPipelineContext() {}

func NewPipelineContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PipelineContext {
	var p = new(PipelineContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_pipeline

	return p
}

func (s *PipelineContext) GetParser() antlr.Parser { return s.parser }

func (s *PipelineContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PipelineContext) AllStage() []IStageContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStageContext); ok {
			len++
		}
	}

	tst := make([]IStageContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStageContext); ok {
			tst[i] = t.(IStageContext)
			i++
		}
	}

	return tst
}

func (s *PipelineContext) Stage(i int) IStageContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStageContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStageContext)
}

func (s *PipelineContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PipelineContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Pipeline() (localctx IPipelineContext) {
	localctx = NewPipelineContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, FlowParserRULE_pipeline)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(151)
		p.Match(FlowParserT__21)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(152)
		p.Name()
	}
	{
		p.SetState(153)
		p.Match(FlowParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(155)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1125900746014960) != 0) {
		{
			p.SetState(154)
			p.Stage()
		}

		p.SetState(157)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(159)
		p.Match(FlowParserT__19)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ISplitJoinContext is an interface to support dynamic dispatch.
type ISplitJoinContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetSplit returns the split rule contexts.
	GetSplit() IRatesContext

	// GetJoin returns the join rule contexts.
	GetJoin() IRatesContext

	// SetSplit sets the split rule contexts.
	SetSplit(IRatesContext)

	// SetJoin sets the join rule contexts.
	SetJoin(IRatesContext)

	// Getter signatures
	Name() INameContext
	AllRates() []IRatesContext
	Rates(i int) IRatesContext
	AllStage() []IStageContext
	Stage(i int) IStageContext

	// IsSplitJoinContext differentiates from other interfaces.
	IsSplitJoinContext()
}

type SplitJoinContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	split  IRatesContext
	join   IRatesContext
}

func NewEmptySplitJoinContext() *SplitJoinContext {
	var p = new(SplitJoinContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_splitJoin
	return p
}

func InitEmptySplitJoinContext(p *SplitJoinContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_splitJoin
}

func (*SplitJoinContext) IsSplitJoinContext() {}

func NewSplitJoinContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SplitJoinContext {
	var p = new(SplitJoinContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_splitJoin

	return p
}

func (s *SplitJoinContext) GetParser() antlr.Parser { return s.parser }

func (s *SplitJoinContext) GetSplit() IRatesContext { return s.split }

func (s *SplitJoinContext) GetJoin() IRatesContext { return s.join }

func (s *SplitJoinContext) SetSplit(v IRatesContext) { s.split = v }

func (s *SplitJoinContext) SetJoin(v IRatesContext) { s.join = v }

func (s *SplitJoinContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *SplitJoinContext) AllRates() []IRatesContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IRatesContext); ok {
			len++
		}
	}

	tst := make([]IRatesContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IRatesContext); ok {
			tst[i] = t.(IRatesContext)
			i++
		}
	}

	return tst
}

func (s *SplitJoinContext) Rates(i int) IRatesContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRatesContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRatesContext)
}

func (s *SplitJoinContext) AllStage() []IStageContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStageContext); ok {
			len++
		}
	}

	tst := make([]IStageContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStageContext); ok {
			tst[i] = t.(IStageContext)
			i++
		}
	}

	return tst
}

func (s *SplitJoinContext) Stage(i int) IStageContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStageContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStageContext)
}

func (s *SplitJoinContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SplitJoinContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) SplitJoin() (localctx ISplitJoinContext) {
	localctx = NewSplitJoinContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, FlowParserRULE_splitJoin)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(161)
		p.Match(FlowParserT__22)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(162)
		p.Name()
	}
	{
		p.SetState(163)
		p.Match(FlowParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(164)
		p.Match(FlowParserT__23)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(167)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case FlowParserT__24:
		{
			p.SetState(165)
			p.Match(FlowParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case FlowParserINTEGER:
		{
			p.SetState(166)

			var _x = p.Rates()

			localctx.(*SplitJoinContext).split = _x
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(169)
		p.Match(FlowParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(171)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1125900746014960) != 0) {
		{
			p.SetState(170)
			p.Stage()
		}

		p.SetState(173)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(175)
		p.Match(FlowParserT__25)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(176)

		var _x = p.Rates()

		localctx.(*SplitJoinContext).join = _x
	}
	{
		p.SetState(177)
		p.Match(FlowParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(178)
		p.Match(FlowParserT__19)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IFeedbackContext is an interface to support dynamic dispatch.
type IFeedbackContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetJoin returns the join rule contexts.
	GetJoin() IRatesContext

	// GetSplit returns the split rule contexts.
	GetSplit() IRatesContext

	// SetJoin sets the join rule contexts.
	SetJoin(IRatesContext)

	// SetSplit sets the split rule contexts.
	SetSplit(IRatesContext)

	// Getter signatures
	Name() INameContext
	AllStage() []IStageContext
	Stage(i int) IStageContext
	AllRates() []IRatesContext
	Rates(i int) IRatesContext
	AllInitial() []IInitialContext
	Initial(i int) IInitialContext

	// IsFeedbackContext differentiates from other interfaces.
	IsFeedbackContext()
}

type FeedbackContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	join   IRatesContext
	split  IRatesContext
}

func NewEmptyFeedbackContext() *FeedbackContext {
	var p = new(FeedbackContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_feedback
	return p
}

func InitEmptyFeedbackContext(p *FeedbackContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_feedback
}

func (*FeedbackContext) IsFeedbackContext() {}

func NewFeedbackContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FeedbackContext {
	var p = new(FeedbackContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_feedback

	return p
}

func (s *FeedbackContext) GetParser() antlr.Parser { return s.parser }

func (s *FeedbackContext) GetJoin() IRatesContext { return s.join }

func (s *FeedbackContext) GetSplit() IRatesContext { return s.split }

func (s *FeedbackContext) SetJoin(v IRatesContext) { s.join = v }

func (s *FeedbackContext) SetSplit(v IRatesContext) { s.split = v }

func (s *FeedbackContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *FeedbackContext) AllStage() []IStageContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStageContext); ok {
			len++
		}
	}

	tst := make([]IStageContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStageContext); ok {
			tst[i] = t.(IStageContext)
			i++
		}
	}

	return tst
}

func (s *FeedbackContext) Stage(i int) IStageContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStageContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStageContext)
}

func (s *FeedbackContext) AllRates() []IRatesContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IRatesContext); ok {
			len++
		}
	}

	tst := make([]IRatesContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IRatesContext); ok {
			tst[i] = t.(IRatesContext)
			i++
		}
	}

	return tst
}

func (s *FeedbackContext) Rates(i int) IRatesContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRatesContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IRatesContext)
}

func (s *FeedbackContext) AllInitial() []IInitialContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IInitialContext); ok {
			len++
		}
	}

	tst := make([]IInitialContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IInitialContext); ok {
			tst[i] = t.(IInitialContext)
			i++
		}
	}

	return tst
}

func (s *FeedbackContext) Initial(i int) IInitialContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInitialContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInitialContext)
}

func (s *FeedbackContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FeedbackContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Feedback() (localctx IFeedbackContext) {
	localctx = NewFeedbackContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, FlowParserRULE_feedback)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(180)
		p.Match(FlowParserT__26)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(181)
		p.Name()
	}
	{
		p.SetState(182)
		p.Match(FlowParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(183)
		p.Match(FlowParserT__25)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(184)

		var _x = p.Rates()

		localctx.(*FeedbackContext).join = _x
	}
	{
		p.SetState(185)
		p.Match(FlowParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(186)
		p.Match(FlowParserT__27)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(187)
		p.Stage()
	}
	{
		p.SetState(188)
		p.Match(FlowParserT__23)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(191)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case FlowParserT__24:
		{
			p.SetState(189)
			p.Match(FlowParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case FlowParserINTEGER:
		{
			p.SetState(190)

			var _x = p.Rates()

			localctx.(*FeedbackContext).split = _x
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(193)
		p.Match(FlowParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(196)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == FlowParserT__28 {
		{
			p.SetState(194)
			p.Match(FlowParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(195)
			p.Stage()
		}

	}
	p.SetState(209)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == FlowParserT__29 {
		{
			p.SetState(198)
			p.Match(FlowParserT__29)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(199)
			p.Initial()
		}
		p.SetState(204)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == FlowParserT__8 {
			{
				p.SetState(200)
				p.Match(FlowParserT__8)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(201)
				p.Initial()
			}

			p.SetState(206)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(207)
			p.Match(FlowParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(211)
		p.Match(FlowParserT__19)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IStageContext is an interface to support dynamic dispatch.
type IStageContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext

	// IsStageContext differentiates from other interfaces.
	IsStageContext()
}

type StageContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStageContext() *StageContext {
	var p = new(StageContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_stage
	return p
}

func InitEmptyStageContext(p *StageContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_stage
}

func (*StageContext) IsStageContext() {}

func NewStageContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StageContext {
	var p = new(StageContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_stage

	return p
}

func (s *StageContext) GetParser() antlr.Parser { return s.parser }

func (s *StageContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *StageContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StageContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Stage() (localctx IStageContext) {
	localctx = NewStageContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, FlowParserRULE_stage)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(213)
		p.Name()
	}
	{
		p.SetState(214)
		p.Match(FlowParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IExpressionContext is an interface to support dynamic dispatch.
type IExpressionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsExpressionContext differentiates from other interfaces.
	IsExpressionContext()
}

type ExpressionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExpressionContext() *ExpressionContext {
	var p = new(ExpressionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_expression
	return p
}

func InitEmptyExpressionContext(p *ExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_expression
}

func (*ExpressionContext) IsExpressionContext() {}

func NewExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionContext {
	var p = new(ExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_expression

	return p
}

func (s *ExpressionContext) GetParser() antlr.Parser { return s.parser }

func (s *ExpressionContext) CopyAll(ctx *ExpressionContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *ExpressionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpressionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type ConstantContext struct {
	ExpressionContext
}

func NewConstantContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ConstantContext {
	var p = new(ConstantContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *ConstantContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConstantContext) Literal() ILiteralContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILiteralContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILiteralContext)
}

type DelayContext struct {
	ExpressionContext
}

func NewDelayContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *DelayContext {
	var p = new(DelayContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *DelayContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DelayContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *DelayContext) AllInitial() []IInitialContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IInitialContext); ok {
			len++
		}
	}

	tst := make([]IInitialContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IInitialContext); ok {
			tst[i] = t.(IInitialContext)
			i++
		}
	}

	return tst
}

func (s *DelayContext) Initial(i int) IInitialContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInitialContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInitialContext)
}

func (s *DelayContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

type UseContext struct {
	ExpressionContext
	open antlr.Token
}

func NewUseContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *UseContext {
	var p = new(UseContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *UseContext) GetOpen() antlr.Token { return s.open }

func (s *UseContext) SetOpen(v antlr.Token) { s.open = v }

func (s *UseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UseContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *UseContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *UseContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

type BinaryContext struct {
	ExpressionContext
	op antlr.Token
}

func NewBinaryContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BinaryContext {
	var p = new(BinaryContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *BinaryContext) GetOp() antlr.Token { return s.op }

func (s *BinaryContext) SetOp(v antlr.Token) { s.op = v }

func (s *BinaryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BinaryContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *BinaryContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

type UnaryContext struct {
	ExpressionContext
	op antlr.Token
}

func NewUnaryContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *UnaryContext {
	var p = new(UnaryContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *UnaryContext) GetOp() antlr.Token { return s.op }

func (s *UnaryContext) SetOp(v antlr.Token) { s.op = v }

func (s *UnaryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnaryContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

type GroupContext struct {
	ExpressionContext
}

func NewGroupContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *GroupContext {
	var p = new(GroupContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *GroupContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GroupContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

type CapacityContext struct {
	ExpressionContext
}

func NewCapacityContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *CapacityContext {
	var p = new(CapacityContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *CapacityContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CapacityContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *CapacityContext) INTEGER() antlr.TerminalNode {
	return s.GetToken(FlowParserINTEGER, 0)
}

func (p *FlowParser) Expression() (localctx IExpressionContext) {
	return p.expression(0)
}

func (p *FlowParser) expression(_p int) (localctx IExpressionContext) {
	var _parentctx antlr.ParserRuleContext = p.GetParserRuleContext()

	_parentState := p.GetState()
	localctx = NewExpressionContext(p, p.GetParserRuleContext(), _parentState)
	var _prevctx IExpressionContext = localctx
	var _ antlr.ParserRuleContext = _prevctx // TODO: To prevent unused variable warning.
	_startState := 28
	p.EnterRecursionRule(localctx, 28, FlowParserRULE_expression, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(262)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case FlowParserT__7:
		localctx = NewGroupContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx

		{
			p.SetState(217)
			p.Match(FlowParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(218)
			p.expression(0)
		}
		{
			p.SetState(219)
			p.Match(FlowParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case FlowParserT__46, FlowParserT__47, FlowParserT__48, FlowParserINTEGER, FlowParserREAL:
		localctx = NewConstantContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(221)
			p.Literal()
		}

	case FlowParserT__29:
		localctx = NewDelayContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(222)
			p.Match(FlowParserT__29)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(223)
			p.Match(FlowParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(224)
			p.expression(0)
		}
		p.SetState(227)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == FlowParserT__8 {
			{
				p.SetState(225)
				p.Match(FlowParserT__8)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(226)
				p.Initial()
			}

			p.SetState(229)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(231)
			p.Match(FlowParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(234)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 24, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(232)
				p.Match(FlowParserT__30)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(233)
				p.Name()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case FlowParserT__31:
		localctx = NewCapacityContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(236)
			p.Match(FlowParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(237)
			p.Match(FlowParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(238)
			p.expression(0)
		}
		{
			p.SetState(239)
			p.Match(FlowParserT__8)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(240)
			p.Match(FlowParserINTEGER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(241)
			p.Match(FlowParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case FlowParserT__3, FlowParserT__4, FlowParserT__5, FlowParserT__6, FlowParserT__13, FlowParserT__14, FlowParserT__17, FlowParserT__24, FlowParserT__27, FlowParserT__28, FlowParserNAME:
		localctx = NewUseContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(243)
			p.Name()
		}
		p.SetState(256)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 27, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(244)

				var _m = p.Match(FlowParserT__7)

				localctx.(*UseContext).open = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(253)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&8875272657224176) != 0 {
				{
					p.SetState(245)
					p.expression(0)
				}
				p.SetState(250)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				for _la == FlowParserT__8 {
					{
						p.SetState(246)
						p.Match(FlowParserT__8)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(247)
						p.expression(0)
					}

					p.SetState(252)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_la = p.GetTokenStream().LA(1)
				}

			}
			{
				p.SetState(255)
				p.Match(FlowParserT__9)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case FlowParserT__32:
		localctx = NewUnaryContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(258)

			var _m = p.Match(FlowParserT__32)

			localctx.(*UnaryContext).op = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(259)
			p.expression(7)
		}

	case FlowParserT__42:
		localctx = NewUnaryContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(260)

			var _m = p.Match(FlowParserT__42)

			localctx.(*UnaryContext).op = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(261)
			p.expression(3)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(281)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 30, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(279)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 29, p.GetParserRuleContext()) {
			case 1:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, FlowParserRULE_expression)
				p.SetState(264)

				if !(p.Precpred(p.GetParserRuleContext(), 6)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 6)", ""))
					goto errorExit
				}
				{
					p.SetState(265)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&51539673088) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(266)
					p.expression(7)
				}

			case 2:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, FlowParserRULE_expression)
				p.SetState(267)

				if !(p.Precpred(p.GetParserRuleContext(), 5)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 5)", ""))
					goto errorExit
				}
				{
					p.SetState(268)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == FlowParserT__32 || _la == FlowParserT__35) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(269)
					p.expression(6)
				}

			case 3:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, FlowParserRULE_expression)
				p.SetState(270)

				if !(p.Precpred(p.GetParserRuleContext(), 4)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 4)", ""))
					goto errorExit
				}
				{
					p.SetState(271)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&8658654068736) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(272)
					p.expression(5)
				}

			case 4:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, FlowParserRULE_expression)
				p.SetState(273)

				if !(p.Precpred(p.GetParserRuleContext(), 2)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 2)", ""))
					goto errorExit
				}
				{
					p.SetState(274)

					var _m = p.Match(FlowParserT__43)

					localctx.(*BinaryContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(275)
					p.expression(3)
				}

			case 5:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, FlowParserRULE_expression)
				p.SetState(276)

				if !(p.Precpred(p.GetParserRuleContext(), 1)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 1)", ""))
					goto errorExit
				}
				{
					p.SetState(277)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == FlowParserT__44 || _la == FlowParserT__45) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(278)
					p.expression(2)
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(283)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 30, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.UnrollRecursionContexts(_parentctx)
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IInitialContext is an interface to support dynamic dispatch.
type IInitialContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetMinus returns the minus token.
	GetMinus() antlr.Token

	// SetMinus sets the minus token.
	SetMinus(antlr.Token)

	// Getter signatures
	Literal() ILiteralContext
	INTEGER() antlr.TerminalNode

	// IsInitialContext differentiates from other interfaces.
	IsInitialContext()
}

type InitialContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	minus  antlr.Token
}

func NewEmptyInitialContext() *InitialContext {
	var p = new(InitialContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_initial
	return p
}

func InitEmptyInitialContext(p *InitialContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_initial
}

func (*InitialContext) IsInitialContext() {}

func NewInitialContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InitialContext {
	var p = new(InitialContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_initial

	return p
}

func (s *InitialContext) GetParser() antlr.Parser { return s.parser }

func (s *InitialContext) GetMinus() antlr.Token { return s.minus }

func (s *InitialContext) SetMinus(v antlr.Token) { s.minus = v }

func (s *InitialContext) Literal() ILiteralContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILiteralContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILiteralContext)
}

func (s *InitialContext) INTEGER() antlr.TerminalNode {
	return s.GetToken(FlowParserINTEGER, 0)
}

func (s *InitialContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InitialContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Initial() (localctx IInitialContext) {
	localctx = NewInitialContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, FlowParserRULE_initial)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(286)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 31, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(284)
			p.Match(FlowParserINTEGER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(285)
			p.Match(FlowParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	p.SetState(289)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == FlowParserT__32 {
		{
			p.SetState(288)

			var _m = p.Match(FlowParserT__32)

			localctx.(*InitialContext).minus = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(291)
		p.Literal()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ILiteralContext is an interface to support dynamic dispatch.
type ILiteralContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	INTEGER() antlr.TerminalNode
	REAL() antlr.TerminalNode

	// IsLiteralContext differentiates from other interfaces.
	IsLiteralContext()
}

type LiteralContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLiteralContext() *LiteralContext {
	var p = new(LiteralContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_literal
	return p
}

func InitEmptyLiteralContext(p *LiteralContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_literal
}

func (*LiteralContext) IsLiteralContext() {}

func NewLiteralContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LiteralContext {
	var p = new(LiteralContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_literal

	return p
}

func (s *LiteralContext) GetParser() antlr.Parser { return s.parser }

func (s *LiteralContext) INTEGER() antlr.TerminalNode {
	return s.GetToken(FlowParserINTEGER, 0)
}

func (s *LiteralContext) REAL() antlr.TerminalNode {
	return s.GetToken(FlowParserREAL, 0)
}

func (s *LiteralContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LiteralContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Literal() (localctx ILiteralContext) {
	localctx = NewLiteralContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, FlowParserRULE_literal)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(293)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&7740561859543040) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// INameContext is an interface to support dynamic dispatch.
type INameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode

	// IsNameContext differentiates from other interfaces.
	IsNameContext()
}

type NameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNameContext() *NameContext {
	var p = new(NameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = FlowParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = new(NameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = FlowParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) NAME() antlr.TerminalNode {
	return s.GetToken(FlowParserNAME, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *FlowParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, FlowParserRULE_name)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(295)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1125900746014960) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

func (p *FlowParser) Sempred(localctx antlr.RuleContext, ruleIndex, predIndex int) bool {
	switch ruleIndex {
	case 14:
		var t *ExpressionContext = nil
		if localctx != nil {
			t = localctx.(*ExpressionContext)
		}
		return p.Expression_Sempred(t, predIndex)

	default:
		panic("No predicate with index: " + fmt.Sprint(ruleIndex))
	}
}

func (p *FlowParser) Expression_Sempred(localctx antlr.RuleContext, predIndex int) bool {
	switch predIndex {
	case 0:
		return p.Precpred(p.GetParserRuleContext(), 6)

	case 1:
		return p.Precpred(p.GetParserRuleContext(), 5)

	case 2:
		return p.Precpred(p.GetParserRuleContext(), 4)

	case 3:
		return p.Precpred(p.GetParserRuleContext(), 2)

	case 4:
		return p.Precpred(p.GetParserRuleContext(), 1)

	default:
		panic("No predicate with index: " + fmt.Sprint(predIndex))
	}
}
