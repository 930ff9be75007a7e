// Code generated from DC.g4 by ANTLR 4.13.2. DO NOT EDIT.

package dc // DC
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

type DCParser struct {
	*antlr.BaseParser
}

var DCParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func dcParserInit() {
	staticData := &DCParserStaticData
	staticData.LiteralNames = []string{
		"", "';'", "','", "':'", "'='", "'<'", "'>'", "'('", "'asserted:'",
		"'assertions:'", "'assume:'", "'at:'", "'call:'", "'carried:'", "'clocked:'",
		"'clocks:'", "'constant:'", "'constants:'", "'constraints:'", "'count:'",
		"'default:'", "'definitions:'", "'dependences:'", "'depends:'", "'done:'",
		"'end:'", "'endpackage:'", "'enum:'", "'equ:'", "'expressions:'", "'external:'",
		"'flows:'", "'from:'", "'function:'", "'functions:'", "'imports:'",
		"'inflows:'", "'locflows:'", "'main:'", "'memo:'", "'node:'", "'nodes:'",
		"'options:'", "'outflows:'", "'package:'", "'private:'", "'proccall:'",
		"'procedure:'", "'procedures:'", "'prove:'", "'pure:'", "'require:'",
		"'reset:'", "'role:'", "'safe:'", "'stop:'", "'struct:'", "'text:'",
		"'total:'", "'types:'", "'unsafe:'", "'value:'", "", "'^'", "')'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "ASSERTED", "ASSERTIONS", "ASSUME",
		"AT", "CALL", "CARRIED", "CLOCKED", "CLOCKS", "CONSTANT", "CONSTANTS",
		"CONSTRAINTS", "COUNT", "DEFAULT", "DEFINITIONS", "DEPENDENCES", "DEPENDS",
		"DONE", "END", "ENDPACKAGE", "ENUM", "EQU", "EXPRESSIONS", "EXTERNAL",
		"FLOWS", "FROM", "FUNCTION", "FUNCTIONS", "IMPORTS", "INFLOWS", "LOCFLOWS",
		"MAIN", "MEMO", "NODE", "NODES", "OPTIONS", "OUTFLOWS", "PACKAGE", "PRIVATE",
		"PROCCALL", "PROCEDURE", "PROCEDURES", "PROVE", "PURE", "REQUIRE", "RESET",
		"ROLE", "SAFE", "STOP", "STRUCT", "TEXT", "TOTAL", "TYPES", "UNSAFE",
		"VALUE", "UNKNOWN_KEYWORD", "CARET", "CLOSE", "INDEX", "INTEGER", "NUMBER",
		"PREDEFINED", "CONSTANT_NAME", "NAME", "STRING", "PRAGMA", "SPACE",
		"COMMENT",
	}
	staticData.RuleNames = []string{
		"file", "header", "settings", "pack", "declaration", "typeEntry", "enumeration",
		"structure", "function", "procedure", "importEntry", "numberedNode",
		"namedNode", "table", "flow", "binding", "definition", "action", "constraint",
		"dependence", "assertion", "attribute", "expr", "exprList", "referenceList",
		"typeName", "capacity", "typeList", "reference", "name", "index", "count",
		"pragma",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 74, 631, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 2, 31, 7,
		31, 2, 32, 7, 32, 1, 0, 1, 0, 4, 0, 69, 8, 0, 11, 0, 12, 0, 70, 1, 0, 5,
		0, 74, 8, 0, 10, 0, 12, 0, 77, 9, 0, 3, 0, 79, 8, 0, 1, 0, 1, 0, 1, 1,
		5, 1, 84, 8, 1, 10, 1, 12, 1, 87, 9, 1, 1, 1, 3, 1, 90, 8, 1, 1, 2, 1,
		2, 5, 2, 94, 8, 2, 10, 2, 12, 2, 97, 9, 2, 1, 2, 1, 2, 1, 3, 1, 3, 1, 3,
		5, 3, 104, 8, 3, 10, 3, 12, 3, 107, 9, 3, 1, 3, 5, 3, 110, 8, 3, 10, 3,
		12, 3, 113, 9, 3, 1, 3, 5, 3, 116, 8, 3, 10, 3, 12, 3, 119, 9, 3, 1, 3,
		1, 3, 5, 3, 123, 8, 3, 10, 3, 12, 3, 126, 9, 3, 1, 4, 1, 4, 3, 4, 130,
		8, 4, 1, 4, 5, 4, 133, 8, 4, 10, 4, 12, 4, 136, 9, 4, 1, 4, 1, 4, 5, 4,
		140, 8, 4, 10, 4, 12, 4, 143, 9, 4, 1, 4, 1, 4, 3, 4, 147, 8, 4, 1, 4,
		5, 4, 150, 8, 4, 10, 4, 12, 4, 153, 9, 4, 1, 4, 1, 4, 5, 4, 157, 8, 4,
		10, 4, 12, 4, 160, 9, 4, 1, 4, 1, 4, 3, 4, 164, 8, 4, 1, 4, 5, 4, 167,
		8, 4, 10, 4, 12, 4, 170, 9, 4, 1, 4, 1, 4, 5, 4, 174, 8, 4, 10, 4, 12,
		4, 177, 9, 4, 1, 4, 1, 4, 3, 4, 181, 8, 4, 1, 4, 5, 4, 184, 8, 4, 10, 4,
		12, 4, 187, 9, 4, 1, 4, 1, 4, 5, 4, 191, 8, 4, 10, 4, 12, 4, 194, 9, 4,
		1, 4, 1, 4, 3, 4, 198, 8, 4, 1, 4, 5, 4, 201, 8, 4, 10, 4, 12, 4, 204,
		9, 4, 1, 4, 1, 4, 5, 4, 208, 8, 4, 10, 4, 12, 4, 211, 9, 4, 1, 4, 1, 4,
		3, 4, 215, 8, 4, 1, 4, 1, 4, 5, 4, 219, 8, 4, 10, 4, 12, 4, 222, 9, 4,
		1, 4, 1, 4, 5, 4, 226, 8, 4, 10, 4, 12, 4, 229, 9, 4, 1, 4, 3, 4, 232,
		8, 4, 1, 5, 3, 5, 235, 8, 5, 1, 5, 1, 5, 1, 5, 1, 5, 3, 5, 241, 8, 5, 1,
		5, 1, 5, 5, 5, 245, 8, 5, 10, 5, 12, 5, 248, 9, 5, 1, 6, 1, 6, 1, 6, 1,
		6, 5, 6, 254, 8, 6, 10, 6, 12, 6, 257, 9, 6, 1, 7, 1, 7, 1, 7, 1, 7, 1,
		7, 1, 7, 1, 7, 5, 7, 266, 8, 7, 10, 7, 12, 7, 269, 9, 7, 1, 8, 1, 8, 1,
		8, 1, 8, 1, 8, 1, 8, 5, 8, 277, 8, 8, 10, 8, 12, 8, 280, 9, 8, 1, 8, 1,
		8, 5, 8, 284, 8, 8, 10, 8, 12, 8, 287, 9, 8, 1, 9, 1, 9, 1, 9, 1, 9, 1,
		9, 5, 9, 294, 8, 9, 10, 9, 12, 9, 297, 9, 9, 1, 9, 1, 9, 5, 9, 301, 8,
		9, 10, 9, 12, 9, 304, 9, 9, 1, 10, 1, 10, 1, 10, 3, 10, 309, 8, 10, 1,
		10, 1, 10, 1, 10, 1, 10, 5, 10, 315, 8, 10, 10, 10, 12, 10, 318, 9, 10,
		1, 11, 1, 11, 1, 11, 5, 11, 323, 8, 11, 10, 11, 12, 11, 326, 9, 11, 1,
		11, 1, 11, 1, 11, 1, 11, 5, 11, 332, 8, 11, 10, 11, 12, 11, 335, 9, 11,
		1, 12, 1, 12, 1, 12, 5, 12, 340, 8, 12, 10, 12, 12, 12, 343, 9, 12, 1,
		12, 1, 12, 5, 12, 347, 8, 12, 10, 12, 12, 12, 350, 9, 12, 1, 13, 1, 13,
		3, 13, 354, 8, 13, 1, 13, 5, 13, 357, 8, 13, 10, 13, 12, 13, 360, 9, 13,
		1, 13, 1, 13, 1, 13, 3, 13, 365, 8, 13, 1, 13, 5, 13, 368, 8, 13, 10, 13,
		12, 13, 371, 9, 13, 1, 13, 1, 13, 1, 13, 3, 13, 376, 8, 13, 1, 13, 5, 13,
		379, 8, 13, 10, 13, 12, 13, 382, 9, 13, 1, 13, 1, 13, 1, 13, 3, 13, 387,
		8, 13, 1, 13, 5, 13, 390, 8, 13, 10, 13, 12, 13, 393, 9, 13, 1, 13, 1,
		13, 1, 13, 3, 13, 398, 8, 13, 1, 13, 5, 13, 401, 8, 13, 10, 13, 12, 13,
		404, 9, 13, 1, 13, 1, 13, 1, 13, 3, 13, 409, 8, 13, 1, 13, 5, 13, 412,
		8, 13, 10, 13, 12, 13, 415, 9, 13, 1, 13, 3, 13, 418, 8, 13, 1, 14, 3,
		14, 421, 8, 14, 1, 14, 1, 14, 1, 14, 5, 14, 426, 8, 14, 10, 14, 12, 14,
		429, 9, 14, 1, 14, 1, 14, 5, 14, 433, 8, 14, 10, 14, 12, 14, 436, 9, 14,
		1, 15, 1, 15, 1, 15, 1, 15, 5, 15, 442, 8, 15, 10, 15, 12, 15, 445, 9,
		15, 1, 16, 3, 16, 448, 8, 16, 1, 16, 1, 16, 5, 16, 452, 8, 16, 10, 16,
		12, 16, 455, 9, 16, 1, 16, 1, 16, 5, 16, 459, 8, 16, 10, 16, 12, 16, 462,
		9, 16, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1,
		17, 1, 17, 3, 17, 475, 8, 17, 1, 18, 3, 18, 478, 8, 18, 1, 18, 1, 18, 1,
		18, 1, 18, 1, 18, 5, 18, 485, 8, 18, 10, 18, 12, 18, 488, 9, 18, 1, 19,
		3, 19, 491, 8, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 5, 19, 498, 8, 19,
		10, 19, 12, 19, 501, 9, 19, 1, 19, 5, 19, 504, 8, 19, 10, 19, 12, 19, 507,
		9, 19, 1, 19, 1, 19, 5, 19, 511, 8, 19, 10, 19, 12, 19, 514, 9, 19, 1,
		20, 1, 20, 1, 20, 5, 20, 519, 8, 20, 10, 20, 12, 20, 522, 9, 20, 1, 20,
		1, 20, 5, 20, 526, 8, 20, 10, 20, 12, 20, 529, 9, 20, 1, 21, 1, 21, 1,
		21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 1, 21, 3, 21, 540, 8, 21, 1, 22,
		1, 22, 1, 22, 1, 22, 1, 22, 3, 22, 547, 8, 22, 1, 22, 1, 22, 1, 22, 1,
		22, 5, 22, 553, 8, 22, 10, 22, 12, 22, 556, 9, 22, 3, 22, 558, 8, 22, 1,
		22, 3, 22, 561, 8, 22, 1, 22, 1, 22, 3, 22, 565, 8, 22, 1, 23, 1, 23, 1,
		23, 1, 23, 5, 23, 571, 8, 23, 10, 23, 12, 23, 574, 9, 23, 3, 23, 576, 8,
		23, 1, 23, 1, 23, 1, 24, 1, 24, 1, 24, 1, 24, 5, 24, 584, 8, 24, 10, 24,
		12, 24, 587, 9, 24, 3, 24, 589, 8, 24, 1, 24, 1, 24, 1, 25, 1, 25, 3, 25,
		595, 8, 25, 1, 25, 1, 25, 5, 25, 599, 8, 25, 10, 25, 12, 25, 602, 9, 25,
		1, 26, 1, 26, 1, 26, 1, 26, 1, 27, 1, 27, 1, 27, 1, 27, 5, 27, 612, 8,
		27, 10, 27, 12, 27, 615, 9, 27, 3, 27, 617, 8, 27, 1, 27, 1, 27, 1, 28,
		1, 28, 1, 29, 1, 29, 1, 30, 1, 30, 1, 31, 1, 31, 1, 32, 1, 32, 1, 32, 0,
		0, 33, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34,
		36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62, 64, 0, 11, 4, 0,
		16, 16, 33, 33, 40, 40, 47, 47, 2, 0, 36, 37, 43, 43, 2, 0, 15, 15, 29,
		29, 2, 0, 8, 8, 21, 21, 3, 0, 20, 20, 28, 28, 39, 39, 2, 0, 12, 12, 46,
		46, 3, 0, 10, 10, 49, 49, 51, 51, 9, 0, 11, 11, 13, 13, 19, 19, 24, 24,
		32, 32, 38, 38, 52, 53, 57, 57, 61, 61, 1, 0, 66, 71, 3, 0, 66, 66, 68,
		68, 70, 70, 2, 0, 66, 66, 70, 70, 705, 0, 66, 1, 0, 0, 0, 2, 85, 1, 0,
		0, 0, 4, 91, 1, 0, 0, 0, 6, 100, 1, 0, 0, 0, 8, 231, 1, 0, 0, 0, 10, 234,
		1, 0, 0, 0, 12, 249, 1, 0, 0, 0, 14, 258, 1, 0, 0, 0, 16, 270, 1, 0, 0,
		0, 18, 288, 1, 0, 0, 0, 20, 305, 1, 0, 0, 0, 22, 319, 1, 0, 0, 0, 24, 336,
		1, 0, 0, 0, 26, 417, 1, 0, 0, 0, 28, 420, 1, 0, 0, 0, 30, 437, 1, 0, 0,
		0, 32, 447, 1, 0, 0, 0, 34, 474, 1, 0, 0, 0, 36, 477, 1, 0, 0, 0, 38, 490,
		1, 0, 0, 0, 40, 515, 1, 0, 0, 0, 42, 539, 1, 0, 0, 0, 44, 564, 1, 0, 0,
		0, 46, 566, 1, 0, 0, 0, 48, 579, 1, 0, 0, 0, 50, 592, 1, 0, 0, 0, 52, 603,
		1, 0, 0, 0, 54, 607, 1, 0, 0, 0, 56, 620, 1, 0, 0, 0, 58, 622, 1, 0, 0,
		0, 60, 624, 1, 0, 0, 0, 62, 626, 1, 0, 0, 0, 64, 628, 1, 0, 0, 0, 66, 78,
		3, 2, 1, 0, 67, 69, 3, 6, 3, 0, 68, 67, 1, 0, 0, 0, 69, 70, 1, 0, 0, 0,
		70, 68, 1, 0, 0, 0, 70, 71, 1, 0, 0, 0, 71, 79, 1, 0, 0, 0, 72, 74, 3,
		8, 4, 0, 73, 72, 1, 0, 0, 0, 74, 77, 1, 0, 0, 0, 75, 73, 1, 0, 0, 0, 75,
		76, 1, 0, 0, 0, 76, 79, 1, 0, 0, 0, 77, 75, 1, 0, 0, 0, 78, 68, 1, 0, 0,
		0, 78, 75, 1, 0, 0, 0, 79, 80, 1, 0, 0, 0, 80, 81, 5, 0, 0, 1, 81, 1, 1,
		0, 0, 0, 82, 84, 3, 64, 32, 0, 83, 82, 1, 0, 0, 0, 84, 87, 1, 0, 0, 0,
		85, 83, 1, 0, 0, 0, 85, 86, 1, 0, 0, 0, 86, 89, 1, 0, 0, 0, 87, 85, 1,
		0, 0, 0, 88, 90, 3, 4, 2, 0, 89, 88, 1, 0, 0, 0, 89, 90, 1, 0, 0, 0, 90,
		3, 1, 0, 0, 0, 91, 95, 5, 42, 0, 0, 92, 94, 3, 58, 29, 0, 93, 92, 1, 0,
		0, 0, 94, 97, 1, 0, 0, 0, 95, 93, 1, 0, 0, 0, 95, 96, 1, 0, 0, 0, 96, 98,
		1, 0, 0, 0, 97, 95, 1, 0, 0, 0, 98, 99, 5, 1, 0, 0, 99, 5, 1, 0, 0, 0,
		100, 101, 5, 44, 0, 0, 101, 105, 3, 58, 29, 0, 102, 104, 3, 42, 21, 0,
		103, 102, 1, 0, 0, 0, 104, 107, 1, 0, 0, 0, 105, 103, 1, 0, 0, 0, 105,
		106, 1, 0, 0, 0, 106, 111, 1, 0, 0, 0, 107, 105, 1, 0, 0, 0, 108, 110,
		3, 64, 32, 0, 109, 108, 1, 0, 0, 0, 110, 113, 1, 0, 0, 0, 111, 109, 1,
		0, 0, 0, 111, 112, 1, 0, 0, 0, 112, 117, 1, 0, 0, 0, 113, 111, 1, 0, 0,
		0, 114, 116, 3, 8, 4, 0, 115, 114, 1, 0, 0, 0, 116, 119, 1, 0, 0, 0, 117,
		115, 1, 0, 0, 0, 117, 118, 1, 0, 0, 0, 118, 120, 1, 0, 0, 0, 119, 117,
		1, 0, 0, 0, 120, 124, 5, 26, 0, 0, 121, 123, 3, 64, 32, 0, 122, 121, 1,
		0, 0, 0, 123, 126, 1, 0, 0, 0, 124, 122, 1, 0, 0, 0, 124, 125, 1, 0, 0,
		0, 125, 7, 1, 0, 0, 0, 126, 124, 1, 0, 0, 0, 127, 129, 5, 59, 0, 0, 128,
		130, 3, 62, 31, 0, 129, 128, 1, 0, 0, 0, 129, 130, 1, 0, 0, 0, 130, 134,
		1, 0, 0, 0, 131, 133, 3, 10, 5, 0, 132, 131, 1, 0, 0, 0, 133, 136, 1, 0,
		0, 0, 134, 132, 1, 0, 0, 0, 134, 135, 1, 0, 0, 0, 135, 137, 1, 0, 0, 0,
		136, 134, 1, 0, 0, 0, 137, 141, 5, 25, 0, 0, 138, 140, 3, 64, 32, 0, 139,
		138, 1, 0, 0, 0, 140, 143, 1, 0, 0, 0, 141, 139, 1, 0, 0, 0, 141, 142,
		1, 0, 0, 0, 142, 232, 1, 0, 0, 0, 143, 141, 1, 0, 0, 0, 144, 146, 5, 17,
		0, 0, 145, 147, 3, 62, 31, 0, 146, 145, 1, 0, 0, 0, 146, 147, 1, 0, 0,
		0, 147, 151, 1, 0, 0, 0, 148, 150, 3, 28, 14, 0, 149, 148, 1, 0, 0, 0,
		150, 153, 1, 0, 0, 0, 151, 149, 1, 0, 0, 0, 151, 152, 1, 0, 0, 0, 152,
		154, 1, 0, 0, 0, 153, 151, 1, 0, 0, 0, 154, 158, 5, 25, 0, 0, 155, 157,
		3, 64, 32, 0, 156, 155, 1, 0, 0, 0, 157, 160, 1, 0, 0, 0, 158, 156, 1,
		0, 0, 0, 158, 159, 1, 0, 0, 0, 159, 232, 1, 0, 0, 0, 160, 158, 1, 0, 0,
		0, 161, 163, 5, 34, 0, 0, 162, 164, 3, 62, 31, 0, 163, 162, 1, 0, 0, 0,
		163, 164, 1, 0, 0, 0, 164, 168, 1, 0, 0, 0, 165, 167, 3, 16, 8, 0, 166,
		165, 1, 0, 0, 0, 167, 170, 1, 0, 0, 0, 168, 166, 1, 0, 0, 0, 168, 169,
		1, 0, 0, 0, 169, 171, 1, 0, 0, 0, 170, 168, 1, 0, 0, 0, 171, 175, 5, 25,
		0, 0, 172, 174, 3, 64, 32, 0, 173, 172, 1, 0, 0, 0, 174, 177, 1, 0, 0,
		0, 175, 173, 1, 0, 0, 0, 175, 176, 1, 0, 0, 0, 176, 232, 1, 0, 0, 0, 177,
		175, 1, 0, 0, 0, 178, 180, 5, 48, 0, 0, 179, 181, 3, 62, 31, 0, 180, 179,
		1, 0, 0, 0, 180, 181, 1, 0, 0, 0, 181, 185, 1, 0, 0, 0, 182, 184, 3, 18,
		9, 0, 183, 182, 1, 0, 0, 0, 184, 187, 1, 0, 0, 0, 185, 183, 1, 0, 0, 0,
		185, 186, 1, 0, 0, 0, 186, 188, 1, 0, 0, 0, 187, 185, 1, 0, 0, 0, 188,
		192, 5, 25, 0, 0, 189, 191, 3, 64, 32, 0, 190, 189, 1, 0, 0, 0, 191, 194,
		1, 0, 0, 0, 192, 190, 1, 0, 0, 0, 192, 193, 1, 0, 0, 0, 193, 232, 1, 0,
		0, 0, 194, 192, 1, 0, 0, 0, 195, 197, 5, 35, 0, 0, 196, 198, 3, 62, 31,
		0, 197, 196, 1, 0, 0, 0, 197, 198, 1, 0, 0, 0, 198, 202, 1, 0, 0, 0, 199,
		201, 3, 20, 10, 0, 200, 199, 1, 0, 0, 0, 201, 204, 1, 0, 0, 0, 202, 200,
		1, 0, 0, 0, 202, 203, 1, 0, 0, 0, 203, 205, 1, 0, 0, 0, 204, 202, 1, 0,
		0, 0, 205, 209, 5, 25, 0, 0, 206, 208, 3, 64, 32, 0, 207, 206, 1, 0, 0,
		0, 208, 211, 1, 0, 0, 0, 209, 207, 1, 0, 0, 0, 209, 210, 1, 0, 0, 0, 210,
		232, 1, 0, 0, 0, 211, 209, 1, 0, 0, 0, 212, 214, 5, 41, 0, 0, 213, 215,
		3, 62, 31, 0, 214, 213, 1, 0, 0, 0, 214, 215, 1, 0, 0, 0, 215, 220, 1,
		0, 0, 0, 216, 219, 3, 22, 11, 0, 217, 219, 3, 24, 12, 0, 218, 216, 1, 0,
		0, 0, 218, 217, 1, 0, 0, 0, 219, 222, 1, 0, 0, 0, 220, 218, 1, 0, 0, 0,
		220, 221, 1, 0, 0, 0, 221, 223, 1, 0, 0, 0, 222, 220, 1, 0, 0, 0, 223,
		227, 5, 25, 0, 0, 224, 226, 3, 64, 32, 0, 225, 224, 1, 0, 0, 0, 226, 229,
		1, 0, 0, 0, 227, 225, 1, 0, 0, 0, 227, 228, 1, 0, 0, 0, 228, 232, 1, 0,
		0, 0, 229, 227, 1, 0, 0, 0, 230, 232, 3, 24, 12, 0, 231, 127, 1, 0, 0,
		0, 231, 144, 1, 0, 0, 0, 231, 161, 1, 0, 0, 0, 231, 178, 1, 0, 0, 0, 231,
		195, 1, 0, 0, 0, 231, 212, 1, 0, 0, 0, 231, 230, 1, 0, 0, 0, 232, 9, 1,
		0, 0, 0, 233, 235, 3, 60, 30, 0, 234, 233, 1, 0, 0, 0, 234, 235, 1, 0,
		0, 0, 235, 236, 1, 0, 0, 0, 236, 240, 3, 58, 29, 0, 237, 241, 3, 12, 6,
		0, 238, 241, 3, 14, 7, 0, 239, 241, 3, 50, 25, 0, 240, 237, 1, 0, 0, 0,
		240, 238, 1, 0, 0, 0, 240, 239, 1, 0, 0, 0, 240, 241, 1, 0, 0, 0, 241,
		242, 1, 0, 0, 0, 242, 246, 5, 1, 0, 0, 243, 245, 3, 64, 32, 0, 244, 243,
		1, 0, 0, 0, 245, 248, 1, 0, 0, 0, 246, 244, 1, 0, 0, 0, 246, 247, 1, 0,
		0, 0, 247, 11, 1, 0, 0, 0, 248, 246, 1, 0, 0, 0, 249, 250, 5, 27, 0, 0,
		250, 255, 3, 58, 29, 0, 251, 252, 5, 2, 0, 0, 252, 254, 3, 58, 29, 0, 253,
		251, 1, 0, 0, 0, 254, 257, 1, 0, 0, 0, 255, 253, 1, 0, 0, 0, 255, 256,
		1, 0, 0, 0, 256, 13, 1, 0, 0, 0, 257, 255, 1, 0, 0, 0, 258, 259, 5, 56,
		0, 0, 259, 260, 3, 58, 29, 0, 260, 267, 3, 50, 25, 0, 261, 262, 5, 2, 0,
		0, 262, 263, 3, 58, 29, 0, 263, 264, 3, 50, 25, 0, 264, 266, 1, 0, 0, 0,
		265, 261, 1, 0, 0, 0, 266, 269, 1, 0, 0, 0, 267, 265, 1, 0, 0, 0, 267,
		268, 1, 0, 0, 0, 268, 15, 1, 0, 0, 0, 269, 267, 1, 0, 0, 0, 270, 271, 3,
		60, 30, 0, 271, 272, 3, 58, 29, 0, 272, 273, 3, 54, 27, 0, 273, 274, 5,
		3, 0, 0, 274, 278, 3, 50, 25, 0, 275, 277, 3, 42, 21, 0, 276, 275, 1, 0,
		0, 0, 277, 280, 1, 0, 0, 0, 278, 276, 1, 0, 0, 0, 278, 279, 1, 0, 0, 0,
		279, 281, 1, 0, 0, 0, 280, 278, 1, 0, 0, 0, 281, 285, 5, 1, 0, 0, 282,
		284, 3, 64, 32, 0, 283, 282, 1, 0, 0, 0, 284, 287, 1, 0, 0, 0, 285, 283,
		1, 0, 0, 0, 285, 286, 1, 0, 0, 0, 286, 17, 1, 0, 0, 0, 287, 285, 1, 0,
		0, 0, 288, 289, 3, 60, 30, 0, 289, 290, 3, 58, 29, 0, 290, 291, 3, 54,
		27, 0, 291, 295, 3, 54, 27, 0, 292, 294, 3, 42, 21, 0, 293, 292, 1, 0,
		0, 0, 294, 297, 1, 0, 0, 0, 295, 293, 1, 0, 0, 0, 295, 296, 1, 0, 0, 0,
		296, 298, 1, 0, 0, 0, 297, 295, 1, 0, 0, 0, 298, 302, 5, 1, 0, 0, 299,
		301, 3, 64, 32, 0, 300, 299, 1, 0, 0, 0, 301, 304, 1, 0, 0, 0, 302, 300,
		1, 0, 0, 0, 302, 303, 1, 0, 0, 0, 303, 19, 1, 0, 0, 0, 304, 302, 1, 0,
		0, 0, 305, 308, 3, 58, 29, 0, 306, 307, 5, 4, 0, 0, 307, 309, 3, 58, 29,
		0, 308, 306, 1, 0, 0, 0, 308, 309, 1, 0, 0, 0, 309, 310, 1, 0, 0, 0, 310,
		311, 5, 32, 0, 0, 311, 312, 3, 58, 29, 0, 312, 316, 5, 1, 0, 0, 313, 315,
		3, 64, 32, 0, 314, 313, 1, 0, 0, 0, 315, 318, 1, 0, 0, 0, 316, 314, 1,
		0, 0, 0, 316, 317, 1, 0, 0, 0, 317, 21, 1, 0, 0, 0, 318, 316, 1, 0, 0,
		0, 319, 320, 3, 60, 30, 0, 320, 324, 3, 58, 29, 0, 321, 323, 3, 64, 32,
		0, 322, 321, 1, 0, 0, 0, 323, 326, 1, 0, 0, 0, 324, 322, 1, 0, 0, 0, 324,
		325, 1, 0, 0, 0, 325, 327, 1, 0, 0, 0, 326, 324, 1, 0, 0, 0, 327, 328,
		5, 31, 0, 0, 328, 333, 3, 62, 31, 0, 329, 332, 3, 26, 13, 0, 330, 332,
		3, 64, 32, 0, 331, 329, 1, 0, 0, 0, 331, 330, 1, 0, 0, 0, 332, 335, 1,
		0, 0, 0, 333, 331, 1, 0, 0, 0, 333, 334, 1, 0, 0, 0, 334, 23, 1, 0, 0,
		0, 335, 333, 1, 0, 0, 0, 336, 337, 7, 0, 0, 0, 337, 341, 3, 58, 29, 0,
		338, 340, 3, 42, 21, 0, 339, 338, 1, 0, 0, 0, 340, 343, 1, 0, 0, 0, 341,
		339, 1, 0, 0, 0, 341, 342, 1, 0, 0, 0, 342, 348, 1, 0, 0, 0, 343, 341,
		1, 0, 0, 0, 344, 347, 3, 26, 13, 0, 345, 347, 3, 64, 32, 0, 346, 344, 1,
		0, 0, 0, 346, 345, 1, 0, 0, 0, 347, 350, 1, 0, 0, 0, 348, 346, 1, 0, 0,
		0, 348, 349, 1, 0, 0, 0, 349, 25, 1, 0, 0, 0, 350, 348, 1, 0, 0, 0, 351,
		353, 7, 1, 0, 0, 352, 354, 3, 62, 31, 0, 353, 352, 1, 0, 0, 0, 353, 354,
		1, 0, 0, 0, 354, 358, 1, 0, 0, 0, 355, 357, 3, 28, 14, 0, 356, 355, 1,
		0, 0, 0, 357, 360, 1, 0, 0, 0, 358, 356, 1, 0, 0, 0, 358, 359, 1, 0, 0,
		0, 359, 361, 1, 0, 0, 0, 360, 358, 1, 0, 0, 0, 361, 418, 5, 25, 0, 0, 362,
		364, 7, 2, 0, 0, 363, 365, 3, 62, 31, 0, 364, 363, 1, 0, 0, 0, 364, 365,
		1, 0, 0, 0, 365, 369, 1, 0, 0, 0, 366, 368, 3, 30, 15, 0, 367, 366, 1,
		0, 0, 0, 368, 371, 1, 0, 0, 0, 369, 367, 1, 0, 0, 0, 369, 370, 1, 0, 0,
		0, 370, 372, 1, 0, 0, 0, 371, 369, 1, 0, 0, 0, 372, 418, 5, 25, 0, 0, 373,
		375, 7, 3, 0, 0, 374, 376, 3, 62, 31, 0, 375, 374, 1, 0, 0, 0, 375, 376,
		1, 0, 0, 0, 376, 380, 1, 0, 0, 0, 377, 379, 3, 32, 16, 0, 378, 377, 1,
		0, 0, 0, 379, 382, 1, 0, 0, 0, 380, 378, 1, 0, 0, 0, 380, 381, 1, 0, 0,
		0, 381, 383, 1, 0, 0, 0, 382, 380, 1, 0, 0, 0, 383, 418, 5, 25, 0, 0, 384,
		386, 5, 18, 0, 0, 385, 387, 3, 62, 31, 0, 386, 385, 1, 0, 0, 0, 386, 387,
		1, 0, 0, 0, 387, 391, 1, 0, 0, 0, 388, 390, 3, 36, 18, 0, 389, 388, 1,
		0, 0, 0, 390, 393, 1, 0, 0, 0, 391, 389, 1, 0, 0, 0, 391, 392, 1, 0, 0,
		0, 392, 394, 1, 0, 0, 0, 393, 391, 1, 0, 0, 0, 394, 418, 5, 25, 0, 0, 395,
		397, 5, 22, 0, 0, 396, 398, 3, 62, 31, 0, 397, 396, 1, 0, 0, 0, 397, 398,
		1, 0, 0, 0, 398, 402, 1, 0, 0, 0, 399, 401, 3, 38, 19, 0, 400, 399, 1,
		0, 0, 0, 401, 404, 1, 0, 0, 0, 402, 400, 1, 0, 0, 0, 402, 403, 1, 0, 0,
		0, 403, 405, 1, 0, 0, 0, 404, 402, 1, 0, 0, 0, 405, 418, 5, 25, 0, 0, 406,
		408, 5, 9, 0, 0, 407, 409, 3, 62, 31, 0, 408, 407, 1, 0, 0, 0, 408, 409,
		1, 0, 0, 0, 409, 413, 1, 0, 0, 0, 410, 412, 3, 40, 20, 0, 411, 410, 1,
		0, 0, 0, 412, 415, 1, 0, 0, 0, 413, 411, 1, 0, 0, 0, 413, 414, 1, 0, 0,
		0, 414, 416, 1, 0, 0, 0, 415, 413, 1, 0, 0, 0, 416, 418, 5, 25, 0, 0, 417,
		351, 1, 0, 0, 0, 417, 362, 1, 0, 0, 0, 417, 373, 1, 0, 0, 0, 417, 384,
		1, 0, 0, 0, 417, 395, 1, 0, 0, 0, 417, 406, 1, 0, 0, 0, 418, 27, 1, 0,
		0, 0, 419, 421, 3, 60, 30, 0, 420, 419, 1, 0, 0, 0, 420, 421, 1, 0, 0,
		0, 421, 422, 1, 0, 0, 0, 422, 423, 3, 58, 29, 0, 423, 427, 3, 50, 25, 0,
		424, 426, 3, 42, 21, 0, 425, 424, 1, 0, 0, 0, 426, 429, 1, 0, 0, 0, 427,
		425, 1, 0, 0, 0, 427, 428, 1, 0, 0, 0, 428, 430, 1, 0, 0, 0, 429, 427,
		1, 0, 0, 0, 430, 434, 5, 1, 0, 0, 431, 433, 3, 64, 32, 0, 432, 431, 1,
		0, 0, 0, 433, 436, 1, 0, 0, 0, 434, 432, 1, 0, 0, 0, 434, 435, 1, 0, 0,
		0, 435, 29, 1, 0, 0, 0, 436, 434, 1, 0, 0, 0, 437, 438, 3, 58, 29, 0, 438,
		439, 3, 44, 22, 0, 439, 443, 5, 1, 0, 0, 440, 442, 3, 64, 32, 0, 441, 440,
		1, 0, 0, 0, 442, 445, 1, 0, 0, 0, 443, 441, 1, 0, 0, 0, 443, 444, 1, 0,
		0, 0, 444, 31, 1, 0, 0, 0, 445, 443, 1, 0, 0, 0, 446, 448, 3, 60, 30, 0,
		447, 446, 1, 0, 0, 0, 447, 448, 1, 0, 0, 0, 448, 449, 1, 0, 0, 0, 449,
		453, 3, 34, 17, 0, 450, 452, 3, 42, 21, 0, 451, 450, 1, 0, 0, 0, 452, 455,
		1, 0, 0, 0, 453, 451, 1, 0, 0, 0, 453, 454, 1, 0, 0, 0, 454, 456, 1, 0,
		0, 0, 455, 453, 1, 0, 0, 0, 456, 460, 5, 1, 0, 0, 457, 459, 3, 64, 32,
		0, 458, 457, 1, 0, 0, 0, 459, 462, 1, 0, 0, 0, 460, 458, 1, 0, 0, 0, 460,
		461, 1, 0, 0, 0, 461, 33, 1, 0, 0, 0, 462, 460, 1, 0, 0, 0, 463, 464, 7,
		4, 0, 0, 464, 465, 3, 56, 28, 0, 465, 466, 3, 44, 22, 0, 466, 475, 1, 0,
		0, 0, 467, 468, 7, 5, 0, 0, 468, 469, 3, 56, 28, 0, 469, 470, 3, 46, 23,
		0, 470, 471, 3, 48, 24, 0, 471, 475, 1, 0, 0, 0, 472, 473, 5, 55, 0, 0,
		473, 475, 3, 44, 22, 0, 474, 463, 1, 0, 0, 0, 474, 467, 1, 0, 0, 0, 474,
		472, 1, 0, 0, 0, 475, 35, 1, 0, 0, 0, 476, 478, 5, 10, 0, 0, 477, 476,
		1, 0, 0, 0, 477, 478, 1, 0, 0, 0, 478, 479, 1, 0, 0, 0, 479, 480, 3, 44,
		22, 0, 480, 481, 5, 4, 0, 0, 481, 482, 3, 44, 22, 0, 482, 486, 5, 1, 0,
		0, 483, 485, 3, 64, 32, 0, 484, 483, 1, 0, 0, 0, 485, 488, 1, 0, 0, 0,
		486, 484, 1, 0, 0, 0, 486, 487, 1, 0, 0, 0, 487, 37, 1, 0, 0, 0, 488, 486,
		1, 0, 0, 0, 489, 491, 3, 60, 30, 0, 490, 489, 1, 0, 0, 0, 490, 491, 1,
		0, 0, 0, 491, 492, 1, 0, 0, 0, 492, 493, 3, 56, 28, 0, 493, 494, 5, 23,
		0, 0, 494, 499, 3, 56, 28, 0, 495, 496, 5, 2, 0, 0, 496, 498, 3, 56, 28,
		0, 497, 495, 1, 0, 0, 0, 498, 501, 1, 0, 0, 0, 499, 497, 1, 0, 0, 0, 499,
		500, 1, 0, 0, 0, 500, 505, 1, 0, 0, 0, 501, 499, 1, 0, 0, 0, 502, 504,
		3, 42, 21, 0, 503, 502, 1, 0, 0, 0, 504, 507, 1, 0, 0, 0, 505, 503, 1,
		0, 0, 0, 505, 506, 1, 0, 0, 0, 506, 508, 1, 0, 0, 0, 507, 505, 1, 0, 0,
		0, 508, 512, 5, 1, 0, 0, 509, 511, 3, 64, 32, 0, 510, 509, 1, 0, 0, 0,
		511, 514, 1, 0, 0, 0, 512, 510, 1, 0, 0, 0, 512, 513, 1, 0, 0, 0, 513,
		39, 1, 0, 0, 0, 514, 512, 1, 0, 0, 0, 515, 516, 7, 6, 0, 0, 516, 520, 3,
		44, 22, 0, 517, 519, 3, 42, 21, 0, 518, 517, 1, 0, 0, 0, 519, 522, 1, 0,
		0, 0, 520, 518, 1, 0, 0, 0, 520, 521, 1, 0, 0, 0, 521, 523, 1, 0, 0, 0,
		522, 520, 1, 0, 0, 0, 523, 527, 5, 1, 0, 0, 524, 526, 3, 64, 32, 0, 525,
		524, 1, 0, 0, 0, 526, 529, 1, 0, 0, 0, 527, 525, 1, 0, 0, 0, 527, 528,
		1, 0, 0, 0, 528, 41, 1, 0, 0, 0, 529, 527, 1, 0, 0, 0, 530, 531, 7, 7,
		0, 0, 531, 540, 3, 44, 22, 0, 532, 540, 5, 54, 0, 0, 533, 540, 5, 60, 0,
		0, 534, 540, 5, 14, 0, 0, 535, 540, 5, 58, 0, 0, 536, 540, 5, 45, 0, 0,
		537, 540, 5, 30, 0, 0, 538, 540, 5, 50, 0, 0, 539, 530, 1, 0, 0, 0, 539,
		532, 1, 0, 0, 0, 539, 533, 1, 0, 0, 0, 539, 534, 1, 0, 0, 0, 539, 535,
		1, 0, 0, 0, 539, 536, 1, 0, 0, 0, 539, 537, 1, 0, 0, 0, 539, 538, 1, 0,
		0, 0, 540, 43, 1, 0, 0, 0, 541, 546, 7, 8, 0, 0, 542, 543, 5, 5, 0, 0,
		543, 544, 3, 50, 25, 0, 544, 545, 5, 6, 0, 0, 545, 547, 1, 0, 0, 0, 546,
		542, 1, 0, 0, 0, 546, 547, 1, 0, 0, 0, 547, 560, 1, 0, 0, 0, 548, 557,
		5, 7, 0, 0, 549, 554, 3, 44, 22, 0, 550, 551, 5, 2, 0, 0, 551, 553, 3,
		44, 22, 0, 552, 550, 1, 0, 0, 0, 553, 556, 1, 0, 0, 0, 554, 552, 1, 0,
		0, 0, 554, 555, 1, 0, 0, 0, 555, 558, 1, 0, 0, 0, 556, 554, 1, 0, 0, 0,
		557, 549, 1, 0, 0, 0, 557, 558, 1, 0, 0, 0, 558, 559, 1, 0, 0, 0, 559,
		561, 5, 64, 0, 0, 560, 548, 1, 0, 0, 0, 560, 561, 1, 0, 0, 0, 561, 565,
		1, 0, 0, 0, 562, 563, 5, 63, 0, 0, 563, 565, 3, 56, 28, 0, 564, 541, 1,
		0, 0, 0, 564, 562, 1, 0, 0, 0, 565, 45, 1, 0, 0, 0, 566, 575, 5, 7, 0,
		0, 567, 572, 3, 44, 22, 0, 568, 569, 5, 2, 0, 0, 569, 571, 3, 44, 22, 0,
		570, 568, 1, 0, 0, 0, 571, 574, 1, 0, 0, 0, 572, 570, 1, 0, 0, 0, 572,
		573, 1, 0, 0, 0, 573, 576, 1, 0, 0, 0, 574, 572, 1, 0, 0, 0, 575, 567,
		1, 0, 0, 0, 575, 576, 1, 0, 0, 0, 576, 577, 1, 0, 0, 0, 577, 578, 5, 64,
		0, 0, 578, 47, 1, 0, 0, 0, 579, 588, 5, 7, 0, 0, 580, 585, 3, 56, 28, 0,
		581, 582, 5, 2, 0, 0, 582, 584, 3, 56, 28, 0, 583, 581, 1, 0, 0, 0, 584,
		587, 1, 0, 0, 0, 585, 583, 1, 0, 0, 0, 585, 586, 1, 0, 0, 0, 586, 589,
		1, 0, 0, 0, 587, 585, 1, 0, 0, 0, 588, 580, 1, 0, 0, 0, 588, 589, 1, 0,
		0, 0, 589, 590, 1, 0, 0, 0, 590, 591, 5, 64, 0, 0, 591, 49, 1, 0, 0, 0,
		592, 594, 7, 9, 0, 0, 593, 595, 3, 52, 26, 0, 594, 593, 1, 0, 0, 0, 594,
		595, 1, 0, 0, 0, 595, 600, 1, 0, 0, 0, 596, 597, 5, 63, 0, 0, 597, 599,
		3, 62, 31, 0, 598, 596, 1, 0, 0, 0, 599, 602, 1, 0, 0, 0, 600, 598, 1,
		0, 0, 0, 600, 601, 1, 0, 0, 0, 601, 51, 1, 0, 0, 0, 602, 600, 1, 0, 0,
		0, 603, 604, 5, 7, 0, 0, 604, 605, 3, 62, 31, 0, 605, 606, 5, 64, 0, 0,
		606, 53, 1, 0, 0, 0, 607, 616, 5, 7, 0, 0, 608, 613, 3, 50, 25, 0, 609,
		610, 5, 2, 0, 0, 610, 612, 3, 50, 25, 0, 611, 609, 1, 0, 0, 0, 612, 615,
		1, 0, 0, 0, 613, 611, 1, 0, 0, 0, 613, 614, 1, 0, 0, 0, 614, 617, 1, 0,
		0, 0, 615, 613, 1, 0, 0, 0, 616, 608, 1, 0, 0, 0, 616, 617, 1, 0, 0, 0,
		617, 618, 1, 0, 0, 0, 618, 619, 5, 64, 0, 0, 619, 55, 1, 0, 0, 0, 620,
		621, 7, 10, 0, 0, 621, 57, 1, 0, 0, 0, 622, 623, 5, 70, 0, 0, 623, 59,
		1, 0, 0, 0, 624, 625, 5, 65, 0, 0, 625, 61, 1, 0, 0, 0, 626, 627, 5, 66,
		0, 0, 627, 63, 1, 0, 0, 0, 628, 629, 5, 72, 0, 0, 629, 65, 1, 0, 0, 0,
		90, 70, 75, 78, 85, 89, 95, 105, 111, 117, 124, 129, 134, 141, 146, 151,
		158, 163, 168, 175, 180, 185, 192, 197, 202, 209, 214, 218, 220, 227, 231,
		234, 240, 246, 255, 267, 278, 285, 295, 302, 308, 316, 324, 331, 333, 341,
		346, 348, 353, 358, 364, 369, 375, 380, 386, 391, 397, 402, 408, 413, 417,
		420, 427, 434, 443, 447, 453, 460, 474, 477, 486, 490, 499, 505, 512, 520,
		527, 539, 546, 554, 557, 560, 564, 572, 575, 585, 588, 594, 600, 613, 616,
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

// DCParserInit initializes any static state used to implement DCParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewDCParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func DCParserInit() {
	staticData := &DCParserStaticData
	staticData.once.Do(dcParserInit)
}

// NewDCParser produces a new parser instance for the optional input antlr.TokenStream.
func NewDCParser(input antlr.TokenStream) *DCParser {
	DCParserInit()
	this := new(DCParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &DCParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "DC.g4"

	return this
}

// DCParser tokens.
const (
	DCParserEOF             = antlr.TokenEOF
	DCParserT__0            = 1
	DCParserT__1            = 2
	DCParserT__2            = 3
	DCParserT__3            = 4
	DCParserT__4            = 5
	DCParserT__5            = 6
	DCParserT__6            = 7
	DCParserASSERTED        = 8
	DCParserASSERTIONS      = 9
	DCParserASSUME          = 10
	DCParserAT              = 11
	DCParserCALL            = 12
	DCParserCARRIED         = 13
	DCParserCLOCKED         = 14
	DCParserCLOCKS          = 15
	DCParserCONSTANT        = 16
	DCParserCONSTANTS       = 17
	DCParserCONSTRAINTS     = 18
	DCParserCOUNT           = 19
	DCParserDEFAULT         = 20
	DCParserDEFINITIONS     = 21
	DCParserDEPENDENCES     = 22
	DCParserDEPENDS         = 23
	DCParserDONE            = 24
	DCParserEND             = 25
	DCParserENDPACKAGE      = 26
	DCParserENUM            = 27
	DCParserEQU             = 28
	DCParserEXPRESSIONS     = 29
	DCParserEXTERNAL        = 30
	DCParserFLOWS           = 31
	DCParserFROM            = 32
	DCParserFUNCTION        = 33
	DCParserFUNCTIONS       = 34
	DCParserIMPORTS         = 35
	DCParserINFLOWS         = 36
	DCParserLOCFLOWS        = 37
	DCParserMAIN            = 38
	DCParserMEMO            = 39
	DCParserNODE            = 40
	DCParserNODES           = 41
	DCParserOPTIONS         = 42
	DCParserOUTFLOWS        = 43
	DCParserPACKAGE         = 44
	DCParserPRIVATE         = 45
	DCParserPROCCALL        = 46
	DCParserPROCEDURE       = 47
	DCParserPROCEDURES      = 48
	DCParserPROVE           = 49
	DCParserPURE            = 50
	DCParserREQUIRE         = 51
	DCParserRESET           = 52
	DCParserROLE            = 53
	DCParserSAFE            = 54
	DCParserSTOP            = 55
	DCParserSTRUCT          = 56
	DCParserTEXT            = 57
	DCParserTOTAL           = 58
	DCParserTYPES           = 59
	DCParserUNSAFE          = 60
	DCParserVALUE           = 61
	DCParserUNKNOWN_KEYWORD = 62
	DCParserCARET           = 63
	DCParserCLOSE           = 64
	DCParserINDEX           = 65
	DCParserINTEGER         = 66
	DCParserNUMBER          = 67
	DCParserPREDEFINED      = 68
	DCParserCONSTANT_NAME   = 69
	DCParserNAME            = 70
	DCParserSTRING          = 71
	DCParserPRAGMA          = 72
	DCParserSPACE           = 73
	DCParserCOMMENT         = 74
)

// DCParser rules.
const (
	DCParserRULE_file          = 0
	DCParserRULE_header        = 1
	DCParserRULE_settings      = 2
	DCParserRULE_pack          = 3
	DCParserRULE_declaration   = 4
	DCParserRULE_typeEntry     = 5
	DCParserRULE_enumeration   = 6
	DCParserRULE_structure     = 7
	DCParserRULE_function      = 8
	DCParserRULE_procedure     = 9
	DCParserRULE_importEntry   = 10
	DCParserRULE_numberedNode  = 11
	DCParserRULE_namedNode     = 12
	DCParserRULE_table         = 13
	DCParserRULE_flow          = 14
	DCParserRULE_binding       = 15
	DCParserRULE_definition    = 16
	DCParserRULE_action        = 17
	DCParserRULE_constraint    = 18
	DCParserRULE_dependence    = 19
	DCParserRULE_assertion     = 20
	DCParserRULE_attribute     = 21
	DCParserRULE_expr          = 22
	DCParserRULE_exprList      = 23
	DCParserRULE_referenceList = 24
	DCParserRULE_typeName      = 25
	DCParserRULE_capacity      = 26
	DCParserRULE_typeList      = 27
	DCParserRULE_reference     = 28
	DCParserRULE_name          = 29
	DCParserRULE_index         = 30
	DCParserRULE_count         = 31
	DCParserRULE_pragma        = 32
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Header() IHeaderContext
	EOF() antlr.TerminalNode
	AllPack() []IPackContext
	Pack(i int) IPackContext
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
	p.RuleIndex = DCParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = new(FileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) Header() IHeaderContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IHeaderContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IHeaderContext)
}

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(DCParserEOF, 0)
}

func (s *FileContext) AllPack() []IPackContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPackContext); ok {
			len++
		}
	}

	tst := make([]IPackContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPackContext); ok {
			tst[i] = t.(IPackContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Pack(i int) IPackContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPackContext); ok {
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

	return t.(IPackContext)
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

func (p *DCParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, DCParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(66)
		p.Header()
	}
	p.SetState(78)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DCParserPACKAGE:
		p.SetState(68)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == DCParserPACKAGE {
			{
				p.SetState(67)
				p.Pack()
			}

			p.SetState(70)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case DCParserEOF, DCParserCONSTANT, DCParserCONSTANTS, DCParserFUNCTION, DCParserFUNCTIONS, DCParserIMPORTS, DCParserNODE, DCParserNODES, DCParserPROCEDURE, DCParserPROCEDURES, DCParserTYPES:
		p.SetState(75)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&576886323433111552) != 0 {
			{
				p.SetState(72)
				p.Declaration()
			}

			p.SetState(77)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	{
		p.SetState(80)
		p.Match(DCParserEOF)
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

// IHeaderContext is an interface to support dynamic dispatch.
type IHeaderContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext
	Settings() ISettingsContext

	// IsHeaderContext differentiates from other interfaces.
	IsHeaderContext()
}

type HeaderContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyHeaderContext() *HeaderContext {
	var p = new(HeaderContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_header
	return p
}

func InitEmptyHeaderContext(p *HeaderContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_header
}

func (*HeaderContext) IsHeaderContext() {}

func NewHeaderContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *HeaderContext {
	var p = new(HeaderContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_header

	return p
}

func (s *HeaderContext) GetParser() antlr.Parser { return s.parser }

func (s *HeaderContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *HeaderContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *HeaderContext) Settings() ISettingsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISettingsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISettingsContext)
}

func (s *HeaderContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *HeaderContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Header() (localctx IHeaderContext) {
	localctx = NewHeaderContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, DCParserRULE_header)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(85)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(82)
			p.Pragma()
		}

		p.SetState(87)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(89)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == DCParserOPTIONS {
		{
			p.SetState(88)
			p.Settings()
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

// ISettingsContext is an interface to support dynamic dispatch.
type ISettingsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	OPTIONS() antlr.TerminalNode
	AllName() []INameContext
	Name(i int) INameContext

	// IsSettingsContext differentiates from other interfaces.
	IsSettingsContext()
}

type SettingsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySettingsContext() *SettingsContext {
	var p = new(SettingsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_settings
	return p
}

func InitEmptySettingsContext(p *SettingsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_settings
}

func (*SettingsContext) IsSettingsContext() {}

func NewSettingsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SettingsContext {
	var p = new(SettingsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_settings

	return p
}

func (s *SettingsContext) GetParser() antlr.Parser { return s.parser }

func (s *SettingsContext) OPTIONS() antlr.TerminalNode {
	return s.GetToken(DCParserOPTIONS, 0)
}

func (s *SettingsContext) AllName() []INameContext {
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

func (s *SettingsContext) Name(i int) INameContext {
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

func (s *SettingsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SettingsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Settings() (localctx ISettingsContext) {
	localctx = NewSettingsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, DCParserRULE_settings)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(91)
		p.Match(DCParserOPTIONS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(95)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserNAME {
		{
			p.SetState(92)
			p.Name()
		}

		p.SetState(97)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(98)
		p.Match(DCParserT__0)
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

// IPackContext is an interface to support dynamic dispatch.
type IPackContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	PACKAGE() antlr.TerminalNode
	Name() INameContext
	ENDPACKAGE() antlr.TerminalNode
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext

	// IsPackContext differentiates from other interfaces.
	IsPackContext()
}

type PackContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPackContext() *PackContext {
	var p = new(PackContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_pack
	return p
}

func InitEmptyPackContext(p *PackContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_pack
}

func (*PackContext) IsPackContext() {}

func NewPackContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PackContext {
	var p = new(PackContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_pack

	return p
}

func (s *PackContext) GetParser() antlr.Parser { return s.parser }

func (s *PackContext) PACKAGE() antlr.TerminalNode {
	return s.GetToken(DCParserPACKAGE, 0)
}

func (s *PackContext) Name() INameContext {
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

func (s *PackContext) ENDPACKAGE() antlr.TerminalNode {
	return s.GetToken(DCParserENDPACKAGE, 0)
}

func (s *PackContext) AllAttribute() []IAttributeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeContext); ok {
			len++
		}
	}

	tst := make([]IAttributeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeContext); ok {
			tst[i] = t.(IAttributeContext)
			i++
		}
	}

	return tst
}

func (s *PackContext) Attribute(i int) IAttributeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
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

	return t.(IAttributeContext)
}

func (s *PackContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *PackContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *PackContext) AllDeclaration() []IDeclarationContext {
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

func (s *PackContext) Declaration(i int) IDeclarationContext {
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

func (s *PackContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PackContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Pack() (localctx IPackContext) {
	localctx = NewPackContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, DCParserRULE_pack)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(100)
		p.Match(DCParserPACKAGE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(101)
		p.Name()
	}
	p.SetState(105)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3923796639982577664) != 0 {
		{
			p.SetState(102)
			p.Attribute()
		}

		p.SetState(107)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(111)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(108)
			p.Pragma()
		}

		p.SetState(113)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(117)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&576886323433111552) != 0 {
		{
			p.SetState(114)
			p.Declaration()
		}

		p.SetState(119)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(120)
		p.Match(DCParserENDPACKAGE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(124)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(121)
			p.Pragma()
		}

		p.SetState(126)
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

// IDeclarationContext is an interface to support dynamic dispatch.
type IDeclarationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	TYPES() antlr.TerminalNode
	END() antlr.TerminalNode
	Count() ICountContext
	AllTypeEntry() []ITypeEntryContext
	TypeEntry(i int) ITypeEntryContext
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext
	CONSTANTS() antlr.TerminalNode
	AllFlow() []IFlowContext
	Flow(i int) IFlowContext
	FUNCTIONS() antlr.TerminalNode
	AllFunction() []IFunctionContext
	Function(i int) IFunctionContext
	PROCEDURES() antlr.TerminalNode
	AllProcedure() []IProcedureContext
	Procedure(i int) IProcedureContext
	IMPORTS() antlr.TerminalNode
	AllImportEntry() []IImportEntryContext
	ImportEntry(i int) IImportEntryContext
	NODES() antlr.TerminalNode
	AllNumberedNode() []INumberedNodeContext
	NumberedNode(i int) INumberedNodeContext
	AllNamedNode() []INamedNodeContext
	NamedNode(i int) INamedNodeContext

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
	p.RuleIndex = DCParserRULE_declaration
	return p
}

func InitEmptyDeclarationContext(p *DeclarationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_declaration
}

func (*DeclarationContext) IsDeclarationContext() {}

func NewDeclarationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationContext {
	var p = new(DeclarationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_declaration

	return p
}

func (s *DeclarationContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationContext) TYPES() antlr.TerminalNode {
	return s.GetToken(DCParserTYPES, 0)
}

func (s *DeclarationContext) END() antlr.TerminalNode {
	return s.GetToken(DCParserEND, 0)
}

func (s *DeclarationContext) Count() ICountContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICountContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICountContext)
}

func (s *DeclarationContext) AllTypeEntry() []ITypeEntryContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITypeEntryContext); ok {
			len++
		}
	}

	tst := make([]ITypeEntryContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITypeEntryContext); ok {
			tst[i] = t.(ITypeEntryContext)
			i++
		}
	}

	return tst
}

func (s *DeclarationContext) TypeEntry(i int) ITypeEntryContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeEntryContext); ok {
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

	return t.(ITypeEntryContext)
}

func (s *DeclarationContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *DeclarationContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *DeclarationContext) CONSTANTS() antlr.TerminalNode {
	return s.GetToken(DCParserCONSTANTS, 0)
}

func (s *DeclarationContext) AllFlow() []IFlowContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFlowContext); ok {
			len++
		}
	}

	tst := make([]IFlowContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFlowContext); ok {
			tst[i] = t.(IFlowContext)
			i++
		}
	}

	return tst
}

func (s *DeclarationContext) Flow(i int) IFlowContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFlowContext); ok {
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

	return t.(IFlowContext)
}

func (s *DeclarationContext) FUNCTIONS() antlr.TerminalNode {
	return s.GetToken(DCParserFUNCTIONS, 0)
}

func (s *DeclarationContext) AllFunction() []IFunctionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFunctionContext); ok {
			len++
		}
	}

	tst := make([]IFunctionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFunctionContext); ok {
			tst[i] = t.(IFunctionContext)
			i++
		}
	}

	return tst
}

func (s *DeclarationContext) Function(i int) IFunctionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFunctionContext); ok {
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

	return t.(IFunctionContext)
}

func (s *DeclarationContext) PROCEDURES() antlr.TerminalNode {
	return s.GetToken(DCParserPROCEDURES, 0)
}

func (s *DeclarationContext) AllProcedure() []IProcedureContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IProcedureContext); ok {
			len++
		}
	}

	tst := make([]IProcedureContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IProcedureContext); ok {
			tst[i] = t.(IProcedureContext)
			i++
		}
	}

	return tst
}

func (s *DeclarationContext) Procedure(i int) IProcedureContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IProcedureContext); ok {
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

	return t.(IProcedureContext)
}

func (s *DeclarationContext) IMPORTS() antlr.TerminalNode {
	return s.GetToken(DCParserIMPORTS, 0)
}

func (s *DeclarationContext) AllImportEntry() []IImportEntryContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IImportEntryContext); ok {
			len++
		}
	}

	tst := make([]IImportEntryContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IImportEntryContext); ok {
			tst[i] = t.(IImportEntryContext)
			i++
		}
	}

	return tst
}

func (s *DeclarationContext) ImportEntry(i int) IImportEntryContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IImportEntryContext); ok {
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

	return t.(IImportEntryContext)
}

func (s *DeclarationContext) NODES() antlr.TerminalNode {
	return s.GetToken(DCParserNODES, 0)
}

func (s *DeclarationContext) AllNumberedNode() []INumberedNodeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INumberedNodeContext); ok {
			len++
		}
	}

	tst := make([]INumberedNodeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INumberedNodeContext); ok {
			tst[i] = t.(INumberedNodeContext)
			i++
		}
	}

	return tst
}

func (s *DeclarationContext) NumberedNode(i int) INumberedNodeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INumberedNodeContext); ok {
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

	return t.(INumberedNodeContext)
}

func (s *DeclarationContext) AllNamedNode() []INamedNodeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INamedNodeContext); ok {
			len++
		}
	}

	tst := make([]INamedNodeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INamedNodeContext); ok {
			tst[i] = t.(INamedNodeContext)
			i++
		}
	}

	return tst
}

func (s *DeclarationContext) NamedNode(i int) INamedNodeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamedNodeContext); ok {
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

	return t.(INamedNodeContext)
}

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Declaration() (localctx IDeclarationContext) {
	localctx = NewDeclarationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, DCParserRULE_declaration)
	var _la int

	p.SetState(231)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DCParserTYPES:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(127)
			p.Match(DCParserTYPES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(129)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DCParserINTEGER {
			{
				p.SetState(128)
				p.Count()
			}

		}
		p.SetState(134)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserINDEX || _la == DCParserNAME {
			{
				p.SetState(131)
				p.TypeEntry()
			}

			p.SetState(136)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(137)
			p.Match(DCParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(141)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserPRAGMA {
			{
				p.SetState(138)
				p.Pragma()
			}

			p.SetState(143)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case DCParserCONSTANTS:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(144)
			p.Match(DCParserCONSTANTS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(146)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DCParserINTEGER {
			{
				p.SetState(145)
				p.Count()
			}

		}
		p.SetState(151)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserINDEX || _la == DCParserNAME {
			{
				p.SetState(148)
				p.Flow()
			}

			p.SetState(153)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(154)
			p.Match(DCParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(158)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserPRAGMA {
			{
				p.SetState(155)
				p.Pragma()
			}

			p.SetState(160)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case DCParserFUNCTIONS:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(161)
			p.Match(DCParserFUNCTIONS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(163)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DCParserINTEGER {
			{
				p.SetState(162)
				p.Count()
			}

		}
		p.SetState(168)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserINDEX {
			{
				p.SetState(165)
				p.Function()
			}

			p.SetState(170)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(171)
			p.Match(DCParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(175)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserPRAGMA {
			{
				p.SetState(172)
				p.Pragma()
			}

			p.SetState(177)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case DCParserPROCEDURES:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(178)
			p.Match(DCParserPROCEDURES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(180)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DCParserINTEGER {
			{
				p.SetState(179)
				p.Count()
			}

		}
		p.SetState(185)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserINDEX {
			{
				p.SetState(182)
				p.Procedure()
			}

			p.SetState(187)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(188)
			p.Match(DCParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(192)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserPRAGMA {
			{
				p.SetState(189)
				p.Pragma()
			}

			p.SetState(194)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case DCParserIMPORTS:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(195)
			p.Match(DCParserIMPORTS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(197)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DCParserINTEGER {
			{
				p.SetState(196)
				p.Count()
			}

		}
		p.SetState(202)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserNAME {
			{
				p.SetState(199)
				p.ImportEntry()
			}

			p.SetState(204)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(205)
			p.Match(DCParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(209)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserPRAGMA {
			{
				p.SetState(206)
				p.Pragma()
			}

			p.SetState(211)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case DCParserNODES:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(212)
			p.Match(DCParserNODES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(214)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DCParserINTEGER {
			{
				p.SetState(213)
				p.Count()
			}

		}
		p.SetState(220)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64((_la-16)) & ^0x3f) == 0 && ((int64(1)<<(_la-16))&562952117813249) != 0 {
			p.SetState(218)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case DCParserINDEX:
				{
					p.SetState(216)
					p.NumberedNode()
				}

			case DCParserCONSTANT, DCParserFUNCTION, DCParserNODE, DCParserPROCEDURE:
				{
					p.SetState(217)
					p.NamedNode()
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

			p.SetState(222)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(223)
			p.Match(DCParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(227)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserPRAGMA {
			{
				p.SetState(224)
				p.Pragma()
			}

			p.SetState(229)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case DCParserCONSTANT, DCParserFUNCTION, DCParserNODE, DCParserPROCEDURE:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(230)
			p.NamedNode()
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

// ITypeEntryContext is an interface to support dynamic dispatch.
type ITypeEntryContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	Index() IIndexContext
	Enumeration() IEnumerationContext
	Structure() IStructureContext
	TypeName() ITypeNameContext
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext

	// IsTypeEntryContext differentiates from other interfaces.
	IsTypeEntryContext()
}

type TypeEntryContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTypeEntryContext() *TypeEntryContext {
	var p = new(TypeEntryContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_typeEntry
	return p
}

func InitEmptyTypeEntryContext(p *TypeEntryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_typeEntry
}

func (*TypeEntryContext) IsTypeEntryContext() {}

func NewTypeEntryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TypeEntryContext {
	var p = new(TypeEntryContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_typeEntry

	return p
}

func (s *TypeEntryContext) GetParser() antlr.Parser { return s.parser }

func (s *TypeEntryContext) Name() INameContext {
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

func (s *TypeEntryContext) Index() IIndexContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIndexContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIndexContext)
}

func (s *TypeEntryContext) Enumeration() IEnumerationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEnumerationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEnumerationContext)
}

func (s *TypeEntryContext) Structure() IStructureContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStructureContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStructureContext)
}

func (s *TypeEntryContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *TypeEntryContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *TypeEntryContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *TypeEntryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypeEntryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) TypeEntry() (localctx ITypeEntryContext) {
	localctx = NewTypeEntryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, DCParserRULE_typeEntry)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(234)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == DCParserINDEX {
		{
			p.SetState(233)
			p.Index()
		}

	}
	{
		p.SetState(236)
		p.Name()
	}
	p.SetState(240)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	switch p.GetTokenStream().LA(1) {
	case DCParserENUM:
		{
			p.SetState(237)
			p.Enumeration()
		}

	case DCParserSTRUCT:
		{
			p.SetState(238)
			p.Structure()
		}

	case DCParserINTEGER, DCParserPREDEFINED, DCParserNAME:
		{
			p.SetState(239)
			p.TypeName()
		}

	case DCParserT__0:

	default:
	}
	{
		p.SetState(242)
		p.Match(DCParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(246)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(243)
			p.Pragma()
		}

		p.SetState(248)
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

// IEnumerationContext is an interface to support dynamic dispatch.
type IEnumerationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ENUM() antlr.TerminalNode
	AllName() []INameContext
	Name(i int) INameContext

	// IsEnumerationContext differentiates from other interfaces.
	IsEnumerationContext()
}

type EnumerationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEnumerationContext() *EnumerationContext {
	var p = new(EnumerationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_enumeration
	return p
}

func InitEmptyEnumerationContext(p *EnumerationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_enumeration
}

func (*EnumerationContext) IsEnumerationContext() {}

func NewEnumerationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EnumerationContext {
	var p = new(EnumerationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_enumeration

	return p
}

func (s *EnumerationContext) GetParser() antlr.Parser { return s.parser }

func (s *EnumerationContext) ENUM() antlr.TerminalNode {
	return s.GetToken(DCParserENUM, 0)
}

func (s *EnumerationContext) AllName() []INameContext {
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

func (s *EnumerationContext) Name(i int) INameContext {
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

func (s *EnumerationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EnumerationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Enumeration() (localctx IEnumerationContext) {
	localctx = NewEnumerationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, DCParserRULE_enumeration)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(249)
		p.Match(DCParserENUM)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(250)
		p.Name()
	}
	p.SetState(255)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserT__1 {
		{
			p.SetState(251)
			p.Match(DCParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(252)
			p.Name()
		}

		p.SetState(257)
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

// IStructureContext is an interface to support dynamic dispatch.
type IStructureContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	STRUCT() antlr.TerminalNode
	AllName() []INameContext
	Name(i int) INameContext
	AllTypeName() []ITypeNameContext
	TypeName(i int) ITypeNameContext

	// IsStructureContext differentiates from other interfaces.
	IsStructureContext()
}

type StructureContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStructureContext() *StructureContext {
	var p = new(StructureContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_structure
	return p
}

func InitEmptyStructureContext(p *StructureContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_structure
}

func (*StructureContext) IsStructureContext() {}

func NewStructureContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StructureContext {
	var p = new(StructureContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_structure

	return p
}

func (s *StructureContext) GetParser() antlr.Parser { return s.parser }

func (s *StructureContext) STRUCT() antlr.TerminalNode {
	return s.GetToken(DCParserSTRUCT, 0)
}

func (s *StructureContext) AllName() []INameContext {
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

func (s *StructureContext) Name(i int) INameContext {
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

func (s *StructureContext) AllTypeName() []ITypeNameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITypeNameContext); ok {
			len++
		}
	}

	tst := make([]ITypeNameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITypeNameContext); ok {
			tst[i] = t.(ITypeNameContext)
			i++
		}
	}

	return tst
}

func (s *StructureContext) TypeName(i int) ITypeNameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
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

	return t.(ITypeNameContext)
}

func (s *StructureContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StructureContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Structure() (localctx IStructureContext) {
	localctx = NewStructureContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, DCParserRULE_structure)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(258)
		p.Match(DCParserSTRUCT)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(259)
		p.Name()
	}
	{
		p.SetState(260)
		p.TypeName()
	}
	p.SetState(267)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserT__1 {
		{
			p.SetState(261)
			p.Match(DCParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(262)
			p.Name()
		}
		{
			p.SetState(263)
			p.TypeName()
		}

		p.SetState(269)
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

// IFunctionContext is an interface to support dynamic dispatch.
type IFunctionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Index() IIndexContext
	Name() INameContext
	TypeList() ITypeListContext
	TypeName() ITypeNameContext
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext

	// IsFunctionContext differentiates from other interfaces.
	IsFunctionContext()
}

type FunctionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFunctionContext() *FunctionContext {
	var p = new(FunctionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_function
	return p
}

func InitEmptyFunctionContext(p *FunctionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_function
}

func (*FunctionContext) IsFunctionContext() {}

func NewFunctionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FunctionContext {
	var p = new(FunctionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_function

	return p
}

func (s *FunctionContext) GetParser() antlr.Parser { return s.parser }

func (s *FunctionContext) Index() IIndexContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIndexContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIndexContext)
}

func (s *FunctionContext) Name() INameContext {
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

func (s *FunctionContext) TypeList() ITypeListContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeListContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeListContext)
}

func (s *FunctionContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *FunctionContext) AllAttribute() []IAttributeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeContext); ok {
			len++
		}
	}

	tst := make([]IAttributeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeContext); ok {
			tst[i] = t.(IAttributeContext)
			i++
		}
	}

	return tst
}

func (s *FunctionContext) Attribute(i int) IAttributeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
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

	return t.(IAttributeContext)
}

func (s *FunctionContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *FunctionContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *FunctionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FunctionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Function() (localctx IFunctionContext) {
	localctx = NewFunctionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, DCParserRULE_function)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(270)
		p.Index()
	}
	{
		p.SetState(271)
		p.Name()
	}
	{
		p.SetState(272)
		p.TypeList()
	}
	{
		p.SetState(273)
		p.Match(DCParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(274)
		p.TypeName()
	}
	p.SetState(278)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3923796639982577664) != 0 {
		{
			p.SetState(275)
			p.Attribute()
		}

		p.SetState(280)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(281)
		p.Match(DCParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(285)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(282)
			p.Pragma()
		}

		p.SetState(287)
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

// IProcedureContext is an interface to support dynamic dispatch.
type IProcedureContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Index() IIndexContext
	Name() INameContext
	AllTypeList() []ITypeListContext
	TypeList(i int) ITypeListContext
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext

	// IsProcedureContext differentiates from other interfaces.
	IsProcedureContext()
}

type ProcedureContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyProcedureContext() *ProcedureContext {
	var p = new(ProcedureContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_procedure
	return p
}

func InitEmptyProcedureContext(p *ProcedureContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_procedure
}

func (*ProcedureContext) IsProcedureContext() {}

func NewProcedureContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ProcedureContext {
	var p = new(ProcedureContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_procedure

	return p
}

func (s *ProcedureContext) GetParser() antlr.Parser { return s.parser }

func (s *ProcedureContext) Index() IIndexContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIndexContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIndexContext)
}

func (s *ProcedureContext) Name() INameContext {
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

func (s *ProcedureContext) AllTypeList() []ITypeListContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITypeListContext); ok {
			len++
		}
	}

	tst := make([]ITypeListContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITypeListContext); ok {
			tst[i] = t.(ITypeListContext)
			i++
		}
	}

	return tst
}

func (s *ProcedureContext) TypeList(i int) ITypeListContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeListContext); ok {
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

	return t.(ITypeListContext)
}

func (s *ProcedureContext) AllAttribute() []IAttributeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeContext); ok {
			len++
		}
	}

	tst := make([]IAttributeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeContext); ok {
			tst[i] = t.(IAttributeContext)
			i++
		}
	}

	return tst
}

func (s *ProcedureContext) Attribute(i int) IAttributeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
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

	return t.(IAttributeContext)
}

func (s *ProcedureContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *ProcedureContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *ProcedureContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProcedureContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Procedure() (localctx IProcedureContext) {
	localctx = NewProcedureContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, DCParserRULE_procedure)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(288)
		p.Index()
	}
	{
		p.SetState(289)
		p.Name()
	}
	{
		p.SetState(290)
		p.TypeList()
	}
	{
		p.SetState(291)
		p.TypeList()
	}
	p.SetState(295)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3923796639982577664) != 0 {
		{
			p.SetState(292)
			p.Attribute()
		}

		p.SetState(297)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(298)
		p.Match(DCParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(302)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(299)
			p.Pragma()
		}

		p.SetState(304)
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

// IImportEntryContext is an interface to support dynamic dispatch.
type IImportEntryContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	FROM() antlr.TerminalNode
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext

	// IsImportEntryContext differentiates from other interfaces.
	IsImportEntryContext()
}

type ImportEntryContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyImportEntryContext() *ImportEntryContext {
	var p = new(ImportEntryContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_importEntry
	return p
}

func InitEmptyImportEntryContext(p *ImportEntryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_importEntry
}

func (*ImportEntryContext) IsImportEntryContext() {}

func NewImportEntryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ImportEntryContext {
	var p = new(ImportEntryContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_importEntry

	return p
}

func (s *ImportEntryContext) GetParser() antlr.Parser { return s.parser }

func (s *ImportEntryContext) AllName() []INameContext {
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

func (s *ImportEntryContext) Name(i int) INameContext {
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

func (s *ImportEntryContext) FROM() antlr.TerminalNode {
	return s.GetToken(DCParserFROM, 0)
}

func (s *ImportEntryContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *ImportEntryContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *ImportEntryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ImportEntryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) ImportEntry() (localctx IImportEntryContext) {
	localctx = NewImportEntryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, DCParserRULE_importEntry)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(305)
		p.Name()
	}
	p.SetState(308)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == DCParserT__3 {
		{
			p.SetState(306)
			p.Match(DCParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(307)
			p.Name()
		}

	}
	{
		p.SetState(310)
		p.Match(DCParserFROM)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(311)
		p.Name()
	}
	{
		p.SetState(312)
		p.Match(DCParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(316)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(313)
			p.Pragma()
		}

		p.SetState(318)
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

// INumberedNodeContext is an interface to support dynamic dispatch.
type INumberedNodeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Index() IIndexContext
	Name() INameContext
	FLOWS() antlr.TerminalNode
	Count() ICountContext
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext
	AllTable() []ITableContext
	Table(i int) ITableContext

	// IsNumberedNodeContext differentiates from other interfaces.
	IsNumberedNodeContext()
}

type NumberedNodeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNumberedNodeContext() *NumberedNodeContext {
	var p = new(NumberedNodeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_numberedNode
	return p
}

func InitEmptyNumberedNodeContext(p *NumberedNodeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_numberedNode
}

func (*NumberedNodeContext) IsNumberedNodeContext() {}

func NewNumberedNodeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NumberedNodeContext {
	var p = new(NumberedNodeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_numberedNode

	return p
}

func (s *NumberedNodeContext) GetParser() antlr.Parser { return s.parser }

func (s *NumberedNodeContext) Index() IIndexContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIndexContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIndexContext)
}

func (s *NumberedNodeContext) Name() INameContext {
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

func (s *NumberedNodeContext) FLOWS() antlr.TerminalNode {
	return s.GetToken(DCParserFLOWS, 0)
}

func (s *NumberedNodeContext) Count() ICountContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICountContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICountContext)
}

func (s *NumberedNodeContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *NumberedNodeContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *NumberedNodeContext) AllTable() []ITableContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITableContext); ok {
			len++
		}
	}

	tst := make([]ITableContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITableContext); ok {
			tst[i] = t.(ITableContext)
			i++
		}
	}

	return tst
}

func (s *NumberedNodeContext) Table(i int) ITableContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITableContext); ok {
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

	return t.(ITableContext)
}

func (s *NumberedNodeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NumberedNodeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) NumberedNode() (localctx INumberedNodeContext) {
	localctx = NewNumberedNodeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, DCParserRULE_numberedNode)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(319)
		p.Index()
	}
	{
		p.SetState(320)
		p.Name()
	}
	p.SetState(324)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(321)
			p.Pragma()
		}

		p.SetState(326)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(327)
		p.Match(DCParserFLOWS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(328)
		p.Count()
	}
	p.SetState(333)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&9002794910464) != 0) || _la == DCParserPRAGMA {
		p.SetState(331)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case DCParserASSERTED, DCParserASSERTIONS, DCParserCLOCKS, DCParserCONSTRAINTS, DCParserDEFINITIONS, DCParserDEPENDENCES, DCParserEXPRESSIONS, DCParserINFLOWS, DCParserLOCFLOWS, DCParserOUTFLOWS:
			{
				p.SetState(329)
				p.Table()
			}

		case DCParserPRAGMA:
			{
				p.SetState(330)
				p.Pragma()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(335)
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

// INamedNodeContext is an interface to support dynamic dispatch.
type INamedNodeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	NODE() antlr.TerminalNode
	FUNCTION() antlr.TerminalNode
	PROCEDURE() antlr.TerminalNode
	CONSTANT() antlr.TerminalNode
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	AllTable() []ITableContext
	Table(i int) ITableContext
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext

	// IsNamedNodeContext differentiates from other interfaces.
	IsNamedNodeContext()
}

type NamedNodeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNamedNodeContext() *NamedNodeContext {
	var p = new(NamedNodeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_namedNode
	return p
}

func InitEmptyNamedNodeContext(p *NamedNodeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_namedNode
}

func (*NamedNodeContext) IsNamedNodeContext() {}

func NewNamedNodeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NamedNodeContext {
	var p = new(NamedNodeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_namedNode

	return p
}

func (s *NamedNodeContext) GetParser() antlr.Parser { return s.parser }

func (s *NamedNodeContext) Name() INameContext {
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

func (s *NamedNodeContext) NODE() antlr.TerminalNode {
	return s.GetToken(DCParserNODE, 0)
}

func (s *NamedNodeContext) FUNCTION() antlr.TerminalNode {
	return s.GetToken(DCParserFUNCTION, 0)
}

func (s *NamedNodeContext) PROCEDURE() antlr.TerminalNode {
	return s.GetToken(DCParserPROCEDURE, 0)
}

func (s *NamedNodeContext) CONSTANT() antlr.TerminalNode {
	return s.GetToken(DCParserCONSTANT, 0)
}

func (s *NamedNodeContext) AllAttribute() []IAttributeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeContext); ok {
			len++
		}
	}

	tst := make([]IAttributeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeContext); ok {
			tst[i] = t.(IAttributeContext)
			i++
		}
	}

	return tst
}

func (s *NamedNodeContext) Attribute(i int) IAttributeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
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

	return t.(IAttributeContext)
}

func (s *NamedNodeContext) AllTable() []ITableContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITableContext); ok {
			len++
		}
	}

	tst := make([]ITableContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITableContext); ok {
			tst[i] = t.(ITableContext)
			i++
		}
	}

	return tst
}

func (s *NamedNodeContext) Table(i int) ITableContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITableContext); ok {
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

	return t.(ITableContext)
}

func (s *NamedNodeContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *NamedNodeContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *NamedNodeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamedNodeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) NamedNode() (localctx INamedNodeContext) {
	localctx = NewNamedNodeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, DCParserRULE_namedNode)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(336)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&141845589983232) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(337)
		p.Name()
	}
	p.SetState(341)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3923796639982577664) != 0 {
		{
			p.SetState(338)
			p.Attribute()
		}

		p.SetState(343)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(348)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&9002794910464) != 0) || _la == DCParserPRAGMA {
		p.SetState(346)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case DCParserASSERTED, DCParserASSERTIONS, DCParserCLOCKS, DCParserCONSTRAINTS, DCParserDEFINITIONS, DCParserDEPENDENCES, DCParserEXPRESSIONS, DCParserINFLOWS, DCParserLOCFLOWS, DCParserOUTFLOWS:
			{
				p.SetState(344)
				p.Table()
			}

		case DCParserPRAGMA:
			{
				p.SetState(345)
				p.Pragma()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(350)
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

// ITableContext is an interface to support dynamic dispatch.
type ITableContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	END() antlr.TerminalNode
	INFLOWS() antlr.TerminalNode
	OUTFLOWS() antlr.TerminalNode
	LOCFLOWS() antlr.TerminalNode
	Count() ICountContext
	AllFlow() []IFlowContext
	Flow(i int) IFlowContext
	CLOCKS() antlr.TerminalNode
	EXPRESSIONS() antlr.TerminalNode
	AllBinding() []IBindingContext
	Binding(i int) IBindingContext
	DEFINITIONS() antlr.TerminalNode
	ASSERTED() antlr.TerminalNode
	AllDefinition() []IDefinitionContext
	Definition(i int) IDefinitionContext
	CONSTRAINTS() antlr.TerminalNode
	AllConstraint() []IConstraintContext
	Constraint(i int) IConstraintContext
	DEPENDENCES() antlr.TerminalNode
	AllDependence() []IDependenceContext
	Dependence(i int) IDependenceContext
	ASSERTIONS() antlr.TerminalNode
	AllAssertion() []IAssertionContext
	Assertion(i int) IAssertionContext

	// IsTableContext differentiates from other interfaces.
	IsTableContext()
}

type TableContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTableContext() *TableContext {
	var p = new(TableContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_table
	return p
}

func InitEmptyTableContext(p *TableContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_table
}

func (*TableContext) IsTableContext() {}

func NewTableContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TableContext {
	var p = new(TableContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_table

	return p
}

func (s *TableContext) GetParser() antlr.Parser { return s.parser }

func (s *TableContext) END() antlr.TerminalNode {
	return s.GetToken(DCParserEND, 0)
}

func (s *TableContext) INFLOWS() antlr.TerminalNode {
	return s.GetToken(DCParserINFLOWS, 0)
}

func (s *TableContext) OUTFLOWS() antlr.TerminalNode {
	return s.GetToken(DCParserOUTFLOWS, 0)
}

func (s *TableContext) LOCFLOWS() antlr.TerminalNode {
	return s.GetToken(DCParserLOCFLOWS, 0)
}

func (s *TableContext) Count() ICountContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICountContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICountContext)
}

func (s *TableContext) AllFlow() []IFlowContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFlowContext); ok {
			len++
		}
	}

	tst := make([]IFlowContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFlowContext); ok {
			tst[i] = t.(IFlowContext)
			i++
		}
	}

	return tst
}

func (s *TableContext) Flow(i int) IFlowContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFlowContext); ok {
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

	return t.(IFlowContext)
}

func (s *TableContext) CLOCKS() antlr.TerminalNode {
	return s.GetToken(DCParserCLOCKS, 0)
}

func (s *TableContext) EXPRESSIONS() antlr.TerminalNode {
	return s.GetToken(DCParserEXPRESSIONS, 0)
}

func (s *TableContext) AllBinding() []IBindingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBindingContext); ok {
			len++
		}
	}

	tst := make([]IBindingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBindingContext); ok {
			tst[i] = t.(IBindingContext)
			i++
		}
	}

	return tst
}

func (s *TableContext) Binding(i int) IBindingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindingContext); ok {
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

	return t.(IBindingContext)
}

func (s *TableContext) DEFINITIONS() antlr.TerminalNode {
	return s.GetToken(DCParserDEFINITIONS, 0)
}

func (s *TableContext) ASSERTED() antlr.TerminalNode {
	return s.GetToken(DCParserASSERTED, 0)
}

func (s *TableContext) AllDefinition() []IDefinitionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDefinitionContext); ok {
			len++
		}
	}

	tst := make([]IDefinitionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDefinitionContext); ok {
			tst[i] = t.(IDefinitionContext)
			i++
		}
	}

	return tst
}

func (s *TableContext) Definition(i int) IDefinitionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDefinitionContext); ok {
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

	return t.(IDefinitionContext)
}

func (s *TableContext) CONSTRAINTS() antlr.TerminalNode {
	return s.GetToken(DCParserCONSTRAINTS, 0)
}

func (s *TableContext) AllConstraint() []IConstraintContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IConstraintContext); ok {
			len++
		}
	}

	tst := make([]IConstraintContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IConstraintContext); ok {
			tst[i] = t.(IConstraintContext)
			i++
		}
	}

	return tst
}

func (s *TableContext) Constraint(i int) IConstraintContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConstraintContext); ok {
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

	return t.(IConstraintContext)
}

func (s *TableContext) DEPENDENCES() antlr.TerminalNode {
	return s.GetToken(DCParserDEPENDENCES, 0)
}

func (s *TableContext) AllDependence() []IDependenceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDependenceContext); ok {
			len++
		}
	}

	tst := make([]IDependenceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDependenceContext); ok {
			tst[i] = t.(IDependenceContext)
			i++
		}
	}

	return tst
}

func (s *TableContext) Dependence(i int) IDependenceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDependenceContext); ok {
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

	return t.(IDependenceContext)
}

func (s *TableContext) ASSERTIONS() antlr.TerminalNode {
	return s.GetToken(DCParserASSERTIONS, 0)
}

func (s *TableContext) AllAssertion() []IAssertionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAssertionContext); ok {
			len++
		}
	}

	tst := make([]IAssertionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAssertionContext); ok {
			tst[i] = t.(IAssertionContext)
			i++
		}
	}

	return tst
}

func (s *TableContext) Assertion(i int) IAssertionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAssertionContext); ok {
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

	return t.(IAssertionContext)
}

func (s *TableContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TableContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Table() (localctx ITableContext) {
	localctx = NewTableContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, DCParserRULE_table)
	var _la int

	p.SetState(417)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DCParserINFLOWS, DCParserLOCFLOWS, DCParserOUTFLOWS:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(351)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&9002251452416) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(353)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DCParserINTEGER {
			{
				p.SetState(352)
				p.Count()
			}

		}
		p.SetState(358)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserINDEX || _la == DCParserNAME {
			{
				p.SetState(355)
				p.Flow()
			}

			p.SetState(360)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(361)
			p.Match(DCParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DCParserCLOCKS, DCParserEXPRESSIONS:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(362)
			_la = p.GetTokenStream().LA(1)

			if !(_la == DCParserCLOCKS || _la == DCParserEXPRESSIONS) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(364)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DCParserINTEGER {
			{
				p.SetState(363)
				p.Count()
			}

		}
		p.SetState(369)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserNAME {
			{
				p.SetState(366)
				p.Binding()
			}

			p.SetState(371)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(372)
			p.Match(DCParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DCParserASSERTED, DCParserDEFINITIONS:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(373)
			_la = p.GetTokenStream().LA(1)

			if !(_la == DCParserASSERTED || _la == DCParserDEFINITIONS) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(375)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DCParserINTEGER {
			{
				p.SetState(374)
				p.Count()
			}

		}
		p.SetState(380)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64((_la-12)) & ^0x3f) == 0 && ((int64(1)<<(_la-12))&9016012661915905) != 0 {
			{
				p.SetState(377)
				p.Definition()
			}

			p.SetState(382)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(383)
			p.Match(DCParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DCParserCONSTRAINTS:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(384)
			p.Match(DCParserCONSTRAINTS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(386)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 53, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(385)
				p.Count()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}
		p.SetState(391)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64((_la-10)) & ^0x3f) == 0 && ((int64(1)<<(_la-10))&4548635623644200961) != 0 {
			{
				p.SetState(388)
				p.Constraint()
			}

			p.SetState(393)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(394)
			p.Match(DCParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DCParserDEPENDENCES:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(395)
			p.Match(DCParserDEPENDENCES)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(397)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 55, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(396)
				p.Count()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}
		p.SetState(402)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64((_la-65)) & ^0x3f) == 0 && ((int64(1)<<(_la-65))&35) != 0 {
			{
				p.SetState(399)
				p.Dependence()
			}

			p.SetState(404)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(405)
			p.Match(DCParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DCParserASSERTIONS:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(406)
			p.Match(DCParserASSERTIONS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(408)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DCParserINTEGER {
			{
				p.SetState(407)
				p.Count()
			}

		}
		p.SetState(413)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2814749767107584) != 0 {
			{
				p.SetState(410)
				p.Assertion()
			}

			p.SetState(415)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(416)
			p.Match(DCParserEND)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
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

// IFlowContext is an interface to support dynamic dispatch.
type IFlowContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	TypeName() ITypeNameContext
	Index() IIndexContext
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext

	// IsFlowContext differentiates from other interfaces.
	IsFlowContext()
}

type FlowContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFlowContext() *FlowContext {
	var p = new(FlowContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_flow
	return p
}

func InitEmptyFlowContext(p *FlowContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_flow
}

func (*FlowContext) IsFlowContext() {}

func NewFlowContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FlowContext {
	var p = new(FlowContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_flow

	return p
}

func (s *FlowContext) GetParser() antlr.Parser { return s.parser }

func (s *FlowContext) Name() INameContext {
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

func (s *FlowContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *FlowContext) Index() IIndexContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIndexContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIndexContext)
}

func (s *FlowContext) AllAttribute() []IAttributeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeContext); ok {
			len++
		}
	}

	tst := make([]IAttributeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeContext); ok {
			tst[i] = t.(IAttributeContext)
			i++
		}
	}

	return tst
}

func (s *FlowContext) Attribute(i int) IAttributeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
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

	return t.(IAttributeContext)
}

func (s *FlowContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *FlowContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *FlowContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FlowContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Flow() (localctx IFlowContext) {
	localctx = NewFlowContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, DCParserRULE_flow)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(420)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == DCParserINDEX {
		{
			p.SetState(419)
			p.Index()
		}

	}
	{
		p.SetState(422)
		p.Name()
	}
	{
		p.SetState(423)
		p.TypeName()
	}
	p.SetState(427)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3923796639982577664) != 0 {
		{
			p.SetState(424)
			p.Attribute()
		}

		p.SetState(429)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(430)
		p.Match(DCParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(434)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(431)
			p.Pragma()
		}

		p.SetState(436)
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

// IBindingContext is an interface to support dynamic dispatch.
type IBindingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	Expr() IExprContext
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext

	// IsBindingContext differentiates from other interfaces.
	IsBindingContext()
}

type BindingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBindingContext() *BindingContext {
	var p = new(BindingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_binding
	return p
}

func InitEmptyBindingContext(p *BindingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_binding
}

func (*BindingContext) IsBindingContext() {}

func NewBindingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BindingContext {
	var p = new(BindingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_binding

	return p
}

func (s *BindingContext) GetParser() antlr.Parser { return s.parser }

func (s *BindingContext) Name() INameContext {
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

func (s *BindingContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *BindingContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *BindingContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *BindingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BindingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Binding() (localctx IBindingContext) {
	localctx = NewBindingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, DCParserRULE_binding)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(437)
		p.Name()
	}
	{
		p.SetState(438)
		p.Expr()
	}
	{
		p.SetState(439)
		p.Match(DCParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(443)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(440)
			p.Pragma()
		}

		p.SetState(445)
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

// IDefinitionContext is an interface to support dynamic dispatch.
type IDefinitionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Action_() IActionContext
	Index() IIndexContext
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext

	// IsDefinitionContext differentiates from other interfaces.
	IsDefinitionContext()
}

type DefinitionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDefinitionContext() *DefinitionContext {
	var p = new(DefinitionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_definition
	return p
}

func InitEmptyDefinitionContext(p *DefinitionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_definition
}

func (*DefinitionContext) IsDefinitionContext() {}

func NewDefinitionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DefinitionContext {
	var p = new(DefinitionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_definition

	return p
}

func (s *DefinitionContext) GetParser() antlr.Parser { return s.parser }

func (s *DefinitionContext) Action_() IActionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IActionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IActionContext)
}

func (s *DefinitionContext) Index() IIndexContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIndexContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIndexContext)
}

func (s *DefinitionContext) AllAttribute() []IAttributeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeContext); ok {
			len++
		}
	}

	tst := make([]IAttributeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeContext); ok {
			tst[i] = t.(IAttributeContext)
			i++
		}
	}

	return tst
}

func (s *DefinitionContext) Attribute(i int) IAttributeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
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

	return t.(IAttributeContext)
}

func (s *DefinitionContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *DefinitionContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *DefinitionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DefinitionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Definition() (localctx IDefinitionContext) {
	localctx = NewDefinitionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, DCParserRULE_definition)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(447)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == DCParserINDEX {
		{
			p.SetState(446)
			p.Index()
		}

	}
	{
		p.SetState(449)
		p.Action_()
	}
	p.SetState(453)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3923796639982577664) != 0 {
		{
			p.SetState(450)
			p.Attribute()
		}

		p.SetState(455)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(456)
		p.Match(DCParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(460)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(457)
			p.Pragma()
		}

		p.SetState(462)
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

// IActionContext is an interface to support dynamic dispatch.
type IActionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Reference() IReferenceContext
	Expr() IExprContext
	EQU() antlr.TerminalNode
	MEMO() antlr.TerminalNode
	DEFAULT() antlr.TerminalNode
	ExprList() IExprListContext
	ReferenceList() IReferenceListContext
	CALL() antlr.TerminalNode
	PROCCALL() antlr.TerminalNode
	STOP() antlr.TerminalNode

	// IsActionContext differentiates from other interfaces.
	IsActionContext()
}

type ActionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyActionContext() *ActionContext {
	var p = new(ActionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_action
	return p
}

func InitEmptyActionContext(p *ActionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_action
}

func (*ActionContext) IsActionContext() {}

func NewActionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ActionContext {
	var p = new(ActionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_action

	return p
}

func (s *ActionContext) GetParser() antlr.Parser { return s.parser }

func (s *ActionContext) Reference() IReferenceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReferenceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IReferenceContext)
}

func (s *ActionContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ActionContext) EQU() antlr.TerminalNode {
	return s.GetToken(DCParserEQU, 0)
}

func (s *ActionContext) MEMO() antlr.TerminalNode {
	return s.GetToken(DCParserMEMO, 0)
}

func (s *ActionContext) DEFAULT() antlr.TerminalNode {
	return s.GetToken(DCParserDEFAULT, 0)
}

func (s *ActionContext) ExprList() IExprListContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprListContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprListContext)
}

func (s *ActionContext) ReferenceList() IReferenceListContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReferenceListContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IReferenceListContext)
}

func (s *ActionContext) CALL() antlr.TerminalNode {
	return s.GetToken(DCParserCALL, 0)
}

func (s *ActionContext) PROCCALL() antlr.TerminalNode {
	return s.GetToken(DCParserPROCCALL, 0)
}

func (s *ActionContext) STOP() antlr.TerminalNode {
	return s.GetToken(DCParserSTOP, 0)
}

func (s *ActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ActionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Action_() (localctx IActionContext) {
	localctx = NewActionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, DCParserRULE_action)
	var _la int

	p.SetState(474)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DCParserDEFAULT, DCParserEQU, DCParserMEMO:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(463)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&550025297920) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(464)
			p.Reference()
		}
		{
			p.SetState(465)
			p.Expr()
		}

	case DCParserCALL, DCParserPROCCALL:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(467)
			_la = p.GetTokenStream().LA(1)

			if !(_la == DCParserCALL || _la == DCParserPROCCALL) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(468)
			p.Reference()
		}
		{
			p.SetState(469)
			p.ExprList()
		}
		{
			p.SetState(470)
			p.ReferenceList()
		}

	case DCParserSTOP:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(472)
			p.Match(DCParserSTOP)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(473)
			p.Expr()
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

// IConstraintContext is an interface to support dynamic dispatch.
type IConstraintContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllExpr() []IExprContext
	Expr(i int) IExprContext
	ASSUME() antlr.TerminalNode
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext

	// IsConstraintContext differentiates from other interfaces.
	IsConstraintContext()
}

type ConstraintContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyConstraintContext() *ConstraintContext {
	var p = new(ConstraintContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_constraint
	return p
}

func InitEmptyConstraintContext(p *ConstraintContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_constraint
}

func (*ConstraintContext) IsConstraintContext() {}

func NewConstraintContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConstraintContext {
	var p = new(ConstraintContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_constraint

	return p
}

func (s *ConstraintContext) GetParser() antlr.Parser { return s.parser }

func (s *ConstraintContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *ConstraintContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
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

	return t.(IExprContext)
}

func (s *ConstraintContext) ASSUME() antlr.TerminalNode {
	return s.GetToken(DCParserASSUME, 0)
}

func (s *ConstraintContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *ConstraintContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *ConstraintContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConstraintContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Constraint() (localctx IConstraintContext) {
	localctx = NewConstraintContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, DCParserRULE_constraint)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(477)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == DCParserASSUME {
		{
			p.SetState(476)
			p.Match(DCParserASSUME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(479)
		p.Expr()
	}
	{
		p.SetState(480)
		p.Match(DCParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(481)
		p.Expr()
	}
	{
		p.SetState(482)
		p.Match(DCParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(486)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(483)
			p.Pragma()
		}

		p.SetState(488)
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

// IDependenceContext is an interface to support dynamic dispatch.
type IDependenceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllReference() []IReferenceContext
	Reference(i int) IReferenceContext
	DEPENDS() antlr.TerminalNode
	Index() IIndexContext
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext

	// IsDependenceContext differentiates from other interfaces.
	IsDependenceContext()
}

type DependenceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDependenceContext() *DependenceContext {
	var p = new(DependenceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_dependence
	return p
}

func InitEmptyDependenceContext(p *DependenceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_dependence
}

func (*DependenceContext) IsDependenceContext() {}

func NewDependenceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DependenceContext {
	var p = new(DependenceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_dependence

	return p
}

func (s *DependenceContext) GetParser() antlr.Parser { return s.parser }

func (s *DependenceContext) AllReference() []IReferenceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IReferenceContext); ok {
			len++
		}
	}

	tst := make([]IReferenceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IReferenceContext); ok {
			tst[i] = t.(IReferenceContext)
			i++
		}
	}

	return tst
}

func (s *DependenceContext) Reference(i int) IReferenceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReferenceContext); ok {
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

	return t.(IReferenceContext)
}

func (s *DependenceContext) DEPENDS() antlr.TerminalNode {
	return s.GetToken(DCParserDEPENDS, 0)
}

func (s *DependenceContext) Index() IIndexContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIndexContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIndexContext)
}

func (s *DependenceContext) AllAttribute() []IAttributeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeContext); ok {
			len++
		}
	}

	tst := make([]IAttributeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeContext); ok {
			tst[i] = t.(IAttributeContext)
			i++
		}
	}

	return tst
}

func (s *DependenceContext) Attribute(i int) IAttributeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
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

	return t.(IAttributeContext)
}

func (s *DependenceContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *DependenceContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *DependenceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DependenceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Dependence() (localctx IDependenceContext) {
	localctx = NewDependenceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, DCParserRULE_dependence)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(490)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == DCParserINDEX {
		{
			p.SetState(489)
			p.Index()
		}

	}
	{
		p.SetState(492)
		p.Reference()
	}
	{
		p.SetState(493)
		p.Match(DCParserDEPENDS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(494)
		p.Reference()
	}
	p.SetState(499)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserT__1 {
		{
			p.SetState(495)
			p.Match(DCParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(496)
			p.Reference()
		}

		p.SetState(501)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(505)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3923796639982577664) != 0 {
		{
			p.SetState(502)
			p.Attribute()
		}

		p.SetState(507)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(508)
		p.Match(DCParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(512)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(509)
			p.Pragma()
		}

		p.SetState(514)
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

// IAssertionContext is an interface to support dynamic dispatch.
type IAssertionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	ASSUME() antlr.TerminalNode
	REQUIRE() antlr.TerminalNode
	PROVE() antlr.TerminalNode
	AllAttribute() []IAttributeContext
	Attribute(i int) IAttributeContext
	AllPragma() []IPragmaContext
	Pragma(i int) IPragmaContext

	// IsAssertionContext differentiates from other interfaces.
	IsAssertionContext()
}

type AssertionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAssertionContext() *AssertionContext {
	var p = new(AssertionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_assertion
	return p
}

func InitEmptyAssertionContext(p *AssertionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_assertion
}

func (*AssertionContext) IsAssertionContext() {}

func NewAssertionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AssertionContext {
	var p = new(AssertionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_assertion

	return p
}

func (s *AssertionContext) GetParser() antlr.Parser { return s.parser }

func (s *AssertionContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *AssertionContext) ASSUME() antlr.TerminalNode {
	return s.GetToken(DCParserASSUME, 0)
}

func (s *AssertionContext) REQUIRE() antlr.TerminalNode {
	return s.GetToken(DCParserREQUIRE, 0)
}

func (s *AssertionContext) PROVE() antlr.TerminalNode {
	return s.GetToken(DCParserPROVE, 0)
}

func (s *AssertionContext) AllAttribute() []IAttributeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAttributeContext); ok {
			len++
		}
	}

	tst := make([]IAttributeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAttributeContext); ok {
			tst[i] = t.(IAttributeContext)
			i++
		}
	}

	return tst
}

func (s *AssertionContext) Attribute(i int) IAttributeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAttributeContext); ok {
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

	return t.(IAttributeContext)
}

func (s *AssertionContext) AllPragma() []IPragmaContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPragmaContext); ok {
			len++
		}
	}

	tst := make([]IPragmaContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPragmaContext); ok {
			tst[i] = t.(IPragmaContext)
			i++
		}
	}

	return tst
}

func (s *AssertionContext) Pragma(i int) IPragmaContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPragmaContext); ok {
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

	return t.(IPragmaContext)
}

func (s *AssertionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssertionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Assertion() (localctx IAssertionContext) {
	localctx = NewAssertionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, DCParserRULE_assertion)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(515)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2814749767107584) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(516)
		p.Expr()
	}
	p.SetState(520)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3923796639982577664) != 0 {
		{
			p.SetState(517)
			p.Attribute()
		}

		p.SetState(522)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(523)
		p.Match(DCParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(527)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserPRAGMA {
		{
			p.SetState(524)
			p.Pragma()
		}

		p.SetState(529)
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

// IAttributeContext is an interface to support dynamic dispatch.
type IAttributeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext
	AT() antlr.TerminalNode
	VALUE() antlr.TerminalNode
	RESET() antlr.TerminalNode
	ROLE() antlr.TerminalNode
	DONE() antlr.TerminalNode
	COUNT() antlr.TerminalNode
	CARRIED() antlr.TerminalNode
	TEXT() antlr.TerminalNode
	FROM() antlr.TerminalNode
	MAIN() antlr.TerminalNode
	SAFE() antlr.TerminalNode
	UNSAFE() antlr.TerminalNode
	CLOCKED() antlr.TerminalNode
	TOTAL() antlr.TerminalNode
	PRIVATE() antlr.TerminalNode
	EXTERNAL() antlr.TerminalNode
	PURE() antlr.TerminalNode

	// IsAttributeContext differentiates from other interfaces.
	IsAttributeContext()
}

type AttributeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAttributeContext() *AttributeContext {
	var p = new(AttributeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_attribute
	return p
}

func InitEmptyAttributeContext(p *AttributeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_attribute
}

func (*AttributeContext) IsAttributeContext() {}

func NewAttributeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AttributeContext {
	var p = new(AttributeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_attribute

	return p
}

func (s *AttributeContext) GetParser() antlr.Parser { return s.parser }

func (s *AttributeContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *AttributeContext) AT() antlr.TerminalNode {
	return s.GetToken(DCParserAT, 0)
}

func (s *AttributeContext) VALUE() antlr.TerminalNode {
	return s.GetToken(DCParserVALUE, 0)
}

func (s *AttributeContext) RESET() antlr.TerminalNode {
	return s.GetToken(DCParserRESET, 0)
}

func (s *AttributeContext) ROLE() antlr.TerminalNode {
	return s.GetToken(DCParserROLE, 0)
}

func (s *AttributeContext) DONE() antlr.TerminalNode {
	return s.GetToken(DCParserDONE, 0)
}

func (s *AttributeContext) COUNT() antlr.TerminalNode {
	return s.GetToken(DCParserCOUNT, 0)
}

func (s *AttributeContext) CARRIED() antlr.TerminalNode {
	return s.GetToken(DCParserCARRIED, 0)
}

func (s *AttributeContext) TEXT() antlr.TerminalNode {
	return s.GetToken(DCParserTEXT, 0)
}

func (s *AttributeContext) FROM() antlr.TerminalNode {
	return s.GetToken(DCParserFROM, 0)
}

func (s *AttributeContext) MAIN() antlr.TerminalNode {
	return s.GetToken(DCParserMAIN, 0)
}

func (s *AttributeContext) SAFE() antlr.TerminalNode {
	return s.GetToken(DCParserSAFE, 0)
}

func (s *AttributeContext) UNSAFE() antlr.TerminalNode {
	return s.GetToken(DCParserUNSAFE, 0)
}

func (s *AttributeContext) CLOCKED() antlr.TerminalNode {
	return s.GetToken(DCParserCLOCKED, 0)
}

func (s *AttributeContext) TOTAL() antlr.TerminalNode {
	return s.GetToken(DCParserTOTAL, 0)
}

func (s *AttributeContext) PRIVATE() antlr.TerminalNode {
	return s.GetToken(DCParserPRIVATE, 0)
}

func (s *AttributeContext) EXTERNAL() antlr.TerminalNode {
	return s.GetToken(DCParserEXTERNAL, 0)
}

func (s *AttributeContext) PURE() antlr.TerminalNode {
	return s.GetToken(DCParserPURE, 0)
}

func (s *AttributeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AttributeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Attribute() (localctx IAttributeContext) {
	localctx = NewAttributeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, DCParserRULE_attribute)
	var _la int

	p.SetState(539)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DCParserAT, DCParserCARRIED, DCParserCOUNT, DCParserDONE, DCParserFROM, DCParserMAIN, DCParserRESET, DCParserROLE, DCParserTEXT, DCParserVALUE:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(530)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2463469275361847296) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(531)
			p.Expr()
		}

	case DCParserSAFE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(532)
			p.Match(DCParserSAFE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DCParserUNSAFE:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(533)
			p.Match(DCParserUNSAFE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DCParserCLOCKED:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(534)
			p.Match(DCParserCLOCKED)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DCParserTOTAL:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(535)
			p.Match(DCParserTOTAL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DCParserPRIVATE:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(536)
			p.Match(DCParserPRIVATE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DCParserEXTERNAL:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(537)
			p.Match(DCParserEXTERNAL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case DCParserPURE:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(538)
			p.Match(DCParserPURE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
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

// IExprContext is an interface to support dynamic dispatch.
type IExprContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	INTEGER() antlr.TerminalNode
	NUMBER() antlr.TerminalNode
	STRING() antlr.TerminalNode
	PREDEFINED() antlr.TerminalNode
	CONSTANT_NAME() antlr.TerminalNode
	TypeName() ITypeNameContext
	CLOSE() antlr.TerminalNode
	AllExpr() []IExprContext
	Expr(i int) IExprContext
	CARET() antlr.TerminalNode
	Reference() IReferenceContext

	// IsExprContext differentiates from other interfaces.
	IsExprContext()
}

type ExprContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExprContext() *ExprContext {
	var p = new(ExprContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_expr
	return p
}

func InitEmptyExprContext(p *ExprContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_expr
}

func (*ExprContext) IsExprContext() {}

func NewExprContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExprContext {
	var p = new(ExprContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_expr

	return p
}

func (s *ExprContext) GetParser() antlr.Parser { return s.parser }

func (s *ExprContext) NAME() antlr.TerminalNode {
	return s.GetToken(DCParserNAME, 0)
}

func (s *ExprContext) INTEGER() antlr.TerminalNode {
	return s.GetToken(DCParserINTEGER, 0)
}

func (s *ExprContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(DCParserNUMBER, 0)
}

func (s *ExprContext) STRING() antlr.TerminalNode {
	return s.GetToken(DCParserSTRING, 0)
}

func (s *ExprContext) PREDEFINED() antlr.TerminalNode {
	return s.GetToken(DCParserPREDEFINED, 0)
}

func (s *ExprContext) CONSTANT_NAME() antlr.TerminalNode {
	return s.GetToken(DCParserCONSTANT_NAME, 0)
}

func (s *ExprContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *ExprContext) CLOSE() antlr.TerminalNode {
	return s.GetToken(DCParserCLOSE, 0)
}

func (s *ExprContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *ExprContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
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

	return t.(IExprContext)
}

func (s *ExprContext) CARET() antlr.TerminalNode {
	return s.GetToken(DCParserCARET, 0)
}

func (s *ExprContext) Reference() IReferenceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReferenceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IReferenceContext)
}

func (s *ExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExprContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Expr() (localctx IExprContext) {
	localctx = NewExprContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, DCParserRULE_expr)
	var _la int

	p.SetState(564)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case DCParserINTEGER, DCParserNUMBER, DCParserPREDEFINED, DCParserCONSTANT_NAME, DCParserNAME, DCParserSTRING:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(541)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-66)) & ^0x3f) == 0 && ((int64(1)<<(_la-66))&63) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		p.SetState(546)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DCParserT__4 {
			{
				p.SetState(542)
				p.Match(DCParserT__4)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(543)
				p.TypeName()
			}
			{
				p.SetState(544)
				p.Match(DCParserT__5)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(560)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == DCParserT__6 {
			{
				p.SetState(548)
				p.Match(DCParserT__6)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(557)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if (int64((_la-63)) & ^0x3f) == 0 && ((int64(1)<<(_la-63))&505) != 0 {
				{
					p.SetState(549)
					p.Expr()
				}
				p.SetState(554)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				for _la == DCParserT__1 {
					{
						p.SetState(550)
						p.Match(DCParserT__1)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(551)
						p.Expr()
					}

					p.SetState(556)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_la = p.GetTokenStream().LA(1)
				}

			}
			{
				p.SetState(559)
				p.Match(DCParserCLOSE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case DCParserCARET:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(562)
			p.Match(DCParserCARET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(563)
			p.Reference()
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

// IExprListContext is an interface to support dynamic dispatch.
type IExprListContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	CLOSE() antlr.TerminalNode
	AllExpr() []IExprContext
	Expr(i int) IExprContext

	// IsExprListContext differentiates from other interfaces.
	IsExprListContext()
}

type ExprListContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExprListContext() *ExprListContext {
	var p = new(ExprListContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_exprList
	return p
}

func InitEmptyExprListContext(p *ExprListContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_exprList
}

func (*ExprListContext) IsExprListContext() {}

func NewExprListContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExprListContext {
	var p = new(ExprListContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_exprList

	return p
}

func (s *ExprListContext) GetParser() antlr.Parser { return s.parser }

func (s *ExprListContext) CLOSE() antlr.TerminalNode {
	return s.GetToken(DCParserCLOSE, 0)
}

func (s *ExprListContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *ExprListContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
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

	return t.(IExprContext)
}

func (s *ExprListContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExprListContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) ExprList() (localctx IExprListContext) {
	localctx = NewExprListContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, DCParserRULE_exprList)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(566)
		p.Match(DCParserT__6)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(575)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64((_la-63)) & ^0x3f) == 0 && ((int64(1)<<(_la-63))&505) != 0 {
		{
			p.SetState(567)
			p.Expr()
		}
		p.SetState(572)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserT__1 {
			{
				p.SetState(568)
				p.Match(DCParserT__1)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(569)
				p.Expr()
			}

			p.SetState(574)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(577)
		p.Match(DCParserCLOSE)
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

// IReferenceListContext is an interface to support dynamic dispatch.
type IReferenceListContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	CLOSE() antlr.TerminalNode
	AllReference() []IReferenceContext
	Reference(i int) IReferenceContext

	// IsReferenceListContext differentiates from other interfaces.
	IsReferenceListContext()
}

type ReferenceListContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyReferenceListContext() *ReferenceListContext {
	var p = new(ReferenceListContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_referenceList
	return p
}

func InitEmptyReferenceListContext(p *ReferenceListContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_referenceList
}

func (*ReferenceListContext) IsReferenceListContext() {}

func NewReferenceListContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ReferenceListContext {
	var p = new(ReferenceListContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_referenceList

	return p
}

func (s *ReferenceListContext) GetParser() antlr.Parser { return s.parser }

func (s *ReferenceListContext) CLOSE() antlr.TerminalNode {
	return s.GetToken(DCParserCLOSE, 0)
}

func (s *ReferenceListContext) AllReference() []IReferenceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IReferenceContext); ok {
			len++
		}
	}

	tst := make([]IReferenceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IReferenceContext); ok {
			tst[i] = t.(IReferenceContext)
			i++
		}
	}

	return tst
}

func (s *ReferenceListContext) Reference(i int) IReferenceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReferenceContext); ok {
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

	return t.(IReferenceContext)
}

func (s *ReferenceListContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReferenceListContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) ReferenceList() (localctx IReferenceListContext) {
	localctx = NewReferenceListContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, DCParserRULE_referenceList)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(579)
		p.Match(DCParserT__6)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(588)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == DCParserINTEGER || _la == DCParserNAME {
		{
			p.SetState(580)
			p.Reference()
		}
		p.SetState(585)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserT__1 {
			{
				p.SetState(581)
				p.Match(DCParserT__1)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(582)
				p.Reference()
			}

			p.SetState(587)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(590)
		p.Match(DCParserCLOSE)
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

// ITypeNameContext is an interface to support dynamic dispatch.
type ITypeNameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	INTEGER() antlr.TerminalNode
	PREDEFINED() antlr.TerminalNode
	Capacity() ICapacityContext
	AllCARET() []antlr.TerminalNode
	CARET(i int) antlr.TerminalNode
	AllCount() []ICountContext
	Count(i int) ICountContext

	// IsTypeNameContext differentiates from other interfaces.
	IsTypeNameContext()
}

type TypeNameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTypeNameContext() *TypeNameContext {
	var p = new(TypeNameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_typeName
	return p
}

func InitEmptyTypeNameContext(p *TypeNameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_typeName
}

func (*TypeNameContext) IsTypeNameContext() {}

func NewTypeNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TypeNameContext {
	var p = new(TypeNameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_typeName

	return p
}

func (s *TypeNameContext) GetParser() antlr.Parser { return s.parser }

func (s *TypeNameContext) NAME() antlr.TerminalNode {
	return s.GetToken(DCParserNAME, 0)
}

func (s *TypeNameContext) INTEGER() antlr.TerminalNode {
	return s.GetToken(DCParserINTEGER, 0)
}

func (s *TypeNameContext) PREDEFINED() antlr.TerminalNode {
	return s.GetToken(DCParserPREDEFINED, 0)
}

func (s *TypeNameContext) Capacity() ICapacityContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICapacityContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICapacityContext)
}

func (s *TypeNameContext) AllCARET() []antlr.TerminalNode {
	return s.GetTokens(DCParserCARET)
}

func (s *TypeNameContext) CARET(i int) antlr.TerminalNode {
	return s.GetToken(DCParserCARET, i)
}

func (s *TypeNameContext) AllCount() []ICountContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ICountContext); ok {
			len++
		}
	}

	tst := make([]ICountContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ICountContext); ok {
			tst[i] = t.(ICountContext)
			i++
		}
	}

	return tst
}

func (s *TypeNameContext) Count(i int) ICountContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICountContext); ok {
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

	return t.(ICountContext)
}

func (s *TypeNameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypeNameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) TypeName() (localctx ITypeNameContext) {
	localctx = NewTypeNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, DCParserRULE_typeName)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(592)
		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-66)) & ^0x3f) == 0 && ((int64(1)<<(_la-66))&21) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(594)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == DCParserT__6 {
		{
			p.SetState(593)
			p.Capacity()
		}

	}
	p.SetState(600)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == DCParserCARET {
		{
			p.SetState(596)
			p.Match(DCParserCARET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(597)
			p.Count()
		}

		p.SetState(602)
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

// ICapacityContext is an interface to support dynamic dispatch.
type ICapacityContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Count() ICountContext
	CLOSE() antlr.TerminalNode

	// IsCapacityContext differentiates from other interfaces.
	IsCapacityContext()
}

type CapacityContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCapacityContext() *CapacityContext {
	var p = new(CapacityContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_capacity
	return p
}

func InitEmptyCapacityContext(p *CapacityContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_capacity
}

func (*CapacityContext) IsCapacityContext() {}

func NewCapacityContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CapacityContext {
	var p = new(CapacityContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_capacity

	return p
}

func (s *CapacityContext) GetParser() antlr.Parser { return s.parser }

func (s *CapacityContext) Count() ICountContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICountContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICountContext)
}

func (s *CapacityContext) CLOSE() antlr.TerminalNode {
	return s.GetToken(DCParserCLOSE, 0)
}

func (s *CapacityContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CapacityContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Capacity() (localctx ICapacityContext) {
	localctx = NewCapacityContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, DCParserRULE_capacity)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(603)
		p.Match(DCParserT__6)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(604)
		p.Count()
	}
	{
		p.SetState(605)
		p.Match(DCParserCLOSE)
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

// ITypeListContext is an interface to support dynamic dispatch.
type ITypeListContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	CLOSE() antlr.TerminalNode
	AllTypeName() []ITypeNameContext
	TypeName(i int) ITypeNameContext

	// IsTypeListContext differentiates from other interfaces.
	IsTypeListContext()
}

type TypeListContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTypeListContext() *TypeListContext {
	var p = new(TypeListContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_typeList
	return p
}

func InitEmptyTypeListContext(p *TypeListContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_typeList
}

func (*TypeListContext) IsTypeListContext() {}

func NewTypeListContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TypeListContext {
	var p = new(TypeListContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_typeList

	return p
}

func (s *TypeListContext) GetParser() antlr.Parser { return s.parser }

func (s *TypeListContext) CLOSE() antlr.TerminalNode {
	return s.GetToken(DCParserCLOSE, 0)
}

func (s *TypeListContext) AllTypeName() []ITypeNameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITypeNameContext); ok {
			len++
		}
	}

	tst := make([]ITypeNameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITypeNameContext); ok {
			tst[i] = t.(ITypeNameContext)
			i++
		}
	}

	return tst
}

func (s *TypeListContext) TypeName(i int) ITypeNameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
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

	return t.(ITypeNameContext)
}

func (s *TypeListContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypeListContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) TypeList() (localctx ITypeListContext) {
	localctx = NewTypeListContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 54, DCParserRULE_typeList)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(607)
		p.Match(DCParserT__6)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(616)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64((_la-66)) & ^0x3f) == 0 && ((int64(1)<<(_la-66))&21) != 0 {
		{
			p.SetState(608)
			p.TypeName()
		}
		p.SetState(613)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == DCParserT__1 {
			{
				p.SetState(609)
				p.Match(DCParserT__1)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(610)
				p.TypeName()
			}

			p.SetState(615)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(618)
		p.Match(DCParserCLOSE)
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

// IReferenceContext is an interface to support dynamic dispatch.
type IReferenceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	INTEGER() antlr.TerminalNode

	// IsReferenceContext differentiates from other interfaces.
	IsReferenceContext()
}

type ReferenceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyReferenceContext() *ReferenceContext {
	var p = new(ReferenceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_reference
	return p
}

func InitEmptyReferenceContext(p *ReferenceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_reference
}

func (*ReferenceContext) IsReferenceContext() {}

func NewReferenceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ReferenceContext {
	var p = new(ReferenceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_reference

	return p
}

func (s *ReferenceContext) GetParser() antlr.Parser { return s.parser }

func (s *ReferenceContext) NAME() antlr.TerminalNode {
	return s.GetToken(DCParserNAME, 0)
}

func (s *ReferenceContext) INTEGER() antlr.TerminalNode {
	return s.GetToken(DCParserINTEGER, 0)
}

func (s *ReferenceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReferenceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Reference() (localctx IReferenceContext) {
	localctx = NewReferenceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, DCParserRULE_reference)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(620)
		_la = p.GetTokenStream().LA(1)

		if !(_la == DCParserINTEGER || _la == DCParserNAME) {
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
	p.RuleIndex = DCParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = new(NameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) NAME() antlr.TerminalNode {
	return s.GetToken(DCParserNAME, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 58, DCParserRULE_name)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(622)
		p.Match(DCParserNAME)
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

// IIndexContext is an interface to support dynamic dispatch.
type IIndexContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	INDEX() antlr.TerminalNode

	// IsIndexContext differentiates from other interfaces.
	IsIndexContext()
}

type IndexContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyIndexContext() *IndexContext {
	var p = new(IndexContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_index
	return p
}

func InitEmptyIndexContext(p *IndexContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_index
}

func (*IndexContext) IsIndexContext() {}

func NewIndexContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *IndexContext {
	var p = new(IndexContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_index

	return p
}

func (s *IndexContext) GetParser() antlr.Parser { return s.parser }

func (s *IndexContext) INDEX() antlr.TerminalNode {
	return s.GetToken(DCParserINDEX, 0)
}

func (s *IndexContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IndexContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Index() (localctx IIndexContext) {
	localctx = NewIndexContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 60, DCParserRULE_index)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(624)
		p.Match(DCParserINDEX)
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

// ICountContext is an interface to support dynamic dispatch.
type ICountContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	INTEGER() antlr.TerminalNode

	// IsCountContext differentiates from other interfaces.
	IsCountContext()
}

type CountContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCountContext() *CountContext {
	var p = new(CountContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_count
	return p
}

func InitEmptyCountContext(p *CountContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_count
}

func (*CountContext) IsCountContext() {}

func NewCountContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CountContext {
	var p = new(CountContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_count

	return p
}

func (s *CountContext) GetParser() antlr.Parser { return s.parser }

func (s *CountContext) INTEGER() antlr.TerminalNode {
	return s.GetToken(DCParserINTEGER, 0)
}

func (s *CountContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CountContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Count() (localctx ICountContext) {
	localctx = NewCountContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 62, DCParserRULE_count)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(626)
		p.Match(DCParserINTEGER)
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

// IPragmaContext is an interface to support dynamic dispatch.
type IPragmaContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	PRAGMA() antlr.TerminalNode

	// IsPragmaContext differentiates from other interfaces.
	IsPragmaContext()
}

type PragmaContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPragmaContext() *PragmaContext {
	var p = new(PragmaContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_pragma
	return p
}

func InitEmptyPragmaContext(p *PragmaContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = DCParserRULE_pragma
}

func (*PragmaContext) IsPragmaContext() {}

func NewPragmaContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PragmaContext {
	var p = new(PragmaContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = DCParserRULE_pragma

	return p
}

func (s *PragmaContext) GetParser() antlr.Parser { return s.parser }

func (s *PragmaContext) PRAGMA() antlr.TerminalNode {
	return s.GetToken(DCParserPRAGMA, 0)
}

func (s *PragmaContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PragmaContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *DCParser) Pragma() (localctx IPragmaContext) {
	localctx = NewPragmaContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 64, DCParserRULE_pragma)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(628)
		p.Match(DCParserPRAGMA)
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
