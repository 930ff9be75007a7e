// Code generated from Esterel.g4 by ANTLR 4.13.2. DO NOT EDIT.

package esterel // Esterel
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

type EsterelParser struct {
	*antlr.BaseParser
}

var EsterelParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func esterelParserInit() {
	staticData := &EsterelParserStaticData
	staticData.LiteralNames = []string{
		"", "'module'", "':'", "'end'", "'.'", "'type'", "','", "';'", "'constant'",
		"'function'", "'procedure'", "'task'", "'input'", "'output'", "'inputoutput'",
		"'sensor'", "'return'", "'relation'", "'='", "':='", "'('", "')'", "'=>'",
		"'#'", "'combine'", "'with'", "'+'", "'-'", "'*'", "'/'", "'mod'", "'and'",
		"'or'", "'not'", "'<>'", "'<'", "'<='", "'>'", "'>='", "'||'", "'nothing'",
		"'pause'", "'halt'", "'emit'", "'sustain'", "'exit'", "'call'", "'['",
		"']'", "'present'", "'then'", "'else'", "'if'", "'elsif'", "'loop'",
		"'each'", "'positive'", "'repeat'", "'times'", "'weak'", "'abort'",
		"'when'", "'await'", "'every'", "'do'", "'suspend'", "'upto'", "'watching'",
		"'timeout'", "'trap'", "'in'", "'signal'", "'var'", "'run'", "'copymodule'",
		"'exec'", "'case'", "'handle'", "'immediate'", "'tick'", "'pre'", "'true'",
		"'false'", "'?'", "'??'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"NAME", "INTEGER", "FLOAT", "DOUBLE", "STRING", "BLOCK_COMMENT", "LINE_COMMENT",
		"SPACE",
	}
	staticData.RuleNames = []string{
		"source", "module", "declaration", "group", "item", "function", "procedure",
		"names", "relation", "signals", "signal", "channel", "operator", "parallel",
		"sequence", "statement", "condition", "handlers", "branch", "handle",
		"task", "delay", "event", "renamings", "renaming", "arguments", "literal",
		"expression",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 92, 595, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 1, 0, 5, 0, 58, 8, 0, 10, 0, 12, 0, 61, 9, 0, 1, 0,
		1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 69, 8, 1, 10, 1, 12, 1, 72, 9, 1, 1,
		1, 3, 1, 75, 8, 1, 1, 1, 1, 1, 3, 1, 79, 8, 1, 1, 1, 3, 1, 82, 8, 1, 1,
		2, 1, 2, 1, 2, 1, 2, 5, 2, 88, 8, 2, 10, 2, 12, 2, 91, 9, 2, 1, 2, 1, 2,
		1, 2, 1, 2, 1, 2, 5, 2, 98, 8, 2, 10, 2, 12, 2, 101, 9, 2, 1, 2, 1, 2,
		1, 2, 1, 2, 1, 2, 1, 2, 5, 2, 109, 8, 2, 10, 2, 12, 2, 112, 9, 2, 1, 2,
		1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 5, 2, 120, 8, 2, 10, 2, 12, 2, 123, 9, 2,
		1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 5, 2, 135,
		8, 2, 10, 2, 12, 2, 138, 9, 2, 1, 2, 1, 2, 3, 2, 142, 8, 2, 1, 3, 1, 3,
		1, 3, 5, 3, 147, 8, 3, 10, 3, 12, 3, 150, 9, 3, 1, 3, 1, 3, 1, 3, 1, 4,
		1, 4, 1, 4, 3, 4, 158, 8, 4, 1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 1, 6, 1, 6,
		1, 6, 1, 6, 1, 7, 1, 7, 1, 7, 1, 7, 5, 7, 173, 8, 7, 10, 7, 12, 7, 176,
		9, 7, 3, 7, 178, 8, 7, 1, 7, 1, 7, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 4, 8,
		187, 8, 8, 11, 8, 12, 8, 188, 3, 8, 191, 8, 8, 1, 9, 1, 9, 1, 9, 5, 9,
		196, 8, 9, 10, 9, 12, 9, 199, 9, 9, 1, 10, 1, 10, 1, 10, 3, 10, 204, 8,
		10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 3, 10, 212, 8, 10, 1, 11,
		1, 11, 1, 11, 1, 11, 1, 11, 3, 11, 219, 8, 11, 1, 12, 1, 12, 1, 13, 1,
		13, 1, 13, 5, 13, 226, 8, 13, 10, 13, 12, 13, 229, 9, 13, 1, 14, 1, 14,
		1, 14, 5, 14, 234, 8, 14, 10, 14, 12, 14, 237, 9, 14, 1, 14, 3, 14, 240,
		8, 14, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 3, 15, 249, 8,
		15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15,
		1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 3, 15, 267, 8, 15, 1, 15, 4,
		15, 270, 8, 15, 11, 15, 12, 15, 271, 3, 15, 274, 8, 15, 1, 15, 1, 15, 3,
		15, 278, 8, 15, 1, 15, 1, 15, 3, 15, 282, 8, 15, 1, 15, 1, 15, 1, 15, 1,
		15, 5, 15, 288, 8, 15, 10, 15, 12, 15, 291, 9, 15, 1, 15, 1, 15, 3, 15,
		295, 8, 15, 1, 15, 1, 15, 3, 15, 299, 8, 15, 1, 15, 1, 15, 1, 15, 1, 15,
		3, 15, 305, 8, 15, 1, 15, 1, 15, 3, 15, 309, 8, 15, 1, 15, 3, 15, 312,
		8, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 3, 15, 320, 8, 15, 1,
		15, 3, 15, 323, 8, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15,
		3, 15, 332, 8, 15, 1, 15, 3, 15, 335, 8, 15, 3, 15, 337, 8, 15, 1, 15,
		1, 15, 1, 15, 1, 15, 1, 15, 3, 15, 344, 8, 15, 3, 15, 346, 8, 15, 1, 15,
		1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 3, 15, 354, 8, 15, 1, 15, 1, 15, 1,
		15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1, 15,
		1, 15, 1, 15, 3, 15, 371, 8, 15, 3, 15, 373, 8, 15, 3, 15, 375, 8, 15,
		1, 15, 1, 15, 1, 15, 1, 15, 1, 15, 5, 15, 382, 8, 15, 10, 15, 12, 15, 385,
		9, 15, 1, 15, 1, 15, 3, 15, 389, 8, 15, 1, 15, 1, 15, 1, 15, 1, 15, 1,
		15, 1, 15, 3, 15, 397, 8, 15, 1, 15, 1, 15, 1, 15, 1, 15, 5, 15, 403, 8,
		15, 10, 15, 12, 15, 406, 9, 15, 1, 15, 1, 15, 1, 15, 1, 15, 3, 15, 412,
		8, 15, 1, 15, 1, 15, 1, 15, 1, 15, 3, 15, 418, 8, 15, 1, 15, 1, 15, 1,
		15, 1, 15, 5, 15, 424, 8, 15, 10, 15, 12, 15, 427, 9, 15, 1, 15, 3, 15,
		430, 8, 15, 1, 15, 1, 15, 3, 15, 434, 8, 15, 1, 15, 1, 15, 1, 15, 1, 15,
		4, 15, 440, 8, 15, 11, 15, 12, 15, 441, 3, 15, 444, 8, 15, 1, 15, 1, 15,
		3, 15, 448, 8, 15, 3, 15, 450, 8, 15, 3, 15, 452, 8, 15, 1, 16, 1, 16,
		1, 16, 3, 16, 457, 8, 16, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 4, 17, 464,
		8, 17, 11, 17, 12, 17, 465, 3, 17, 468, 8, 17, 1, 18, 1, 18, 1, 18, 1,
		18, 3, 18, 474, 8, 18, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 1, 20, 1, 20,
		1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 3, 20, 488, 8, 20, 1, 21, 3, 21, 491,
		8, 21, 1, 21, 1, 21, 3, 21, 495, 8, 21, 1, 22, 1, 22, 1, 22, 1, 22, 1,
		22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 3, 22, 508, 8, 22, 1, 23,
		1, 23, 1, 23, 1, 23, 5, 23, 514, 8, 23, 10, 23, 12, 23, 517, 9, 23, 1,
		24, 1, 24, 1, 24, 3, 24, 522, 8, 24, 1, 24, 3, 24, 525, 8, 24, 1, 24, 1,
		24, 1, 24, 1, 25, 1, 25, 1, 25, 1, 25, 5, 25, 534, 8, 25, 10, 25, 12, 25,
		537, 9, 25, 3, 25, 539, 8, 25, 1, 25, 1, 25, 1, 26, 1, 26, 1, 27, 1, 27,
		1, 27, 1, 27, 3, 27, 549, 8, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1,
		27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27,
		3, 27, 567, 8, 27, 1, 27, 1, 27, 1, 27, 1, 27, 3, 27, 573, 8, 27, 1, 27,
		1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1,
		27, 1, 27, 1, 27, 1, 27, 5, 27, 590, 8, 27, 10, 27, 12, 27, 593, 9, 27,
		1, 27, 1, 449, 1, 54, 28, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24,
		26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 0, 13, 1, 0,
		10, 11, 1, 0, 12, 16, 1, 0, 18, 19, 3, 0, 18, 18, 26, 38, 85, 85, 1, 0,
		40, 42, 1, 0, 43, 45, 1, 0, 73, 74, 3, 0, 5, 5, 8, 11, 71, 71, 1, 0, 26,
		27, 2, 0, 81, 82, 86, 89, 1, 0, 83, 84, 1, 0, 28, 30, 2, 0, 18, 18, 34,
		38, 679, 0, 59, 1, 0, 0, 0, 2, 64, 1, 0, 0, 0, 4, 141, 1, 0, 0, 0, 6, 143,
		1, 0, 0, 0, 8, 154, 1, 0, 0, 0, 10, 159, 1, 0, 0, 0, 12, 164, 1, 0, 0,
		0, 14, 168, 1, 0, 0, 0, 16, 181, 1, 0, 0, 0, 18, 192, 1, 0, 0, 0, 20, 200,
		1, 0, 0, 0, 22, 218, 1, 0, 0, 0, 24, 220, 1, 0, 0, 0, 26, 222, 1, 0, 0,
		0, 28, 230, 1, 0, 0, 0, 30, 451, 1, 0, 0, 0, 32, 453, 1, 0, 0, 0, 34, 467,
		1, 0, 0, 0, 36, 469, 1, 0, 0, 0, 38, 475, 1, 0, 0, 0, 40, 480, 1, 0, 0,
		0, 42, 490, 1, 0, 0, 0, 44, 507, 1, 0, 0, 0, 46, 509, 1, 0, 0, 0, 48, 524,
		1, 0, 0, 0, 50, 529, 1, 0, 0, 0, 52, 542, 1, 0, 0, 0, 54, 572, 1, 0, 0,
		0, 56, 58, 3, 2, 1, 0, 57, 56, 1, 0, 0, 0, 58, 61, 1, 0, 0, 0, 59, 57,
		1, 0, 0, 0, 59, 60, 1, 0, 0, 0, 60, 62, 1, 0, 0, 0, 61, 59, 1, 0, 0, 0,
		62, 63, 5, 0, 0, 1, 63, 1, 1, 0, 0, 0, 64, 65, 5, 1, 0, 0, 65, 66, 5, 85,
		0, 0, 66, 70, 5, 2, 0, 0, 67, 69, 3, 4, 2, 0, 68, 67, 1, 0, 0, 0, 69, 72,
		1, 0, 0, 0, 70, 68, 1, 0, 0, 0, 70, 71, 1, 0, 0, 0, 71, 74, 1, 0, 0, 0,
		72, 70, 1, 0, 0, 0, 73, 75, 3, 26, 13, 0, 74, 73, 1, 0, 0, 0, 74, 75, 1,
		0, 0, 0, 75, 81, 1, 0, 0, 0, 76, 78, 5, 3, 0, 0, 77, 79, 5, 1, 0, 0, 78,
		77, 1, 0, 0, 0, 78, 79, 1, 0, 0, 0, 79, 82, 1, 0, 0, 0, 80, 82, 5, 4, 0,
		0, 81, 76, 1, 0, 0, 0, 81, 80, 1, 0, 0, 0, 82, 3, 1, 0, 0, 0, 83, 84, 5,
		5, 0, 0, 84, 89, 5, 85, 0, 0, 85, 86, 5, 6, 0, 0, 86, 88, 5, 85, 0, 0,
		87, 85, 1, 0, 0, 0, 88, 91, 1, 0, 0, 0, 89, 87, 1, 0, 0, 0, 89, 90, 1,
		0, 0, 0, 90, 92, 1, 0, 0, 0, 91, 89, 1, 0, 0, 0, 92, 142, 5, 7, 0, 0, 93,
		94, 5, 8, 0, 0, 94, 99, 3, 6, 3, 0, 95, 96, 5, 6, 0, 0, 96, 98, 3, 6, 3,
		0, 97, 95, 1, 0, 0, 0, 98, 101, 1, 0, 0, 0, 99, 97, 1, 0, 0, 0, 99, 100,
		1, 0, 0, 0, 100, 102, 1, 0, 0, 0, 101, 99, 1, 0, 0, 0, 102, 103, 5, 7,
		0, 0, 103, 142, 1, 0, 0, 0, 104, 105, 5, 9, 0, 0, 105, 110, 3, 10, 5, 0,
		106, 107, 5, 6, 0, 0, 107, 109, 3, 10, 5, 0, 108, 106, 1, 0, 0, 0, 109,
		112, 1, 0, 0, 0, 110, 108, 1, 0, 0, 0, 110, 111, 1, 0, 0, 0, 111, 113,
		1, 0, 0, 0, 112, 110, 1, 0, 0, 0, 113, 114, 5, 7, 0, 0, 114, 142, 1, 0,
		0, 0, 115, 116, 7, 0, 0, 0, 116, 121, 3, 12, 6, 0, 117, 118, 5, 6, 0, 0,
		118, 120, 3, 12, 6, 0, 119, 117, 1, 0, 0, 0, 120, 123, 1, 0, 0, 0, 121,
		119, 1, 0, 0, 0, 121, 122, 1, 0, 0, 0, 122, 124, 1, 0, 0, 0, 123, 121,
		1, 0, 0, 0, 124, 125, 5, 7, 0, 0, 125, 142, 1, 0, 0, 0, 126, 127, 7, 1,
		0, 0, 127, 128, 3, 18, 9, 0, 128, 129, 5, 7, 0, 0, 129, 142, 1, 0, 0, 0,
		130, 131, 5, 17, 0, 0, 131, 136, 3, 16, 8, 0, 132, 133, 5, 6, 0, 0, 133,
		135, 3, 16, 8, 0, 134, 132, 1, 0, 0, 0, 135, 138, 1, 0, 0, 0, 136, 134,
		1, 0, 0, 0, 136, 137, 1, 0, 0, 0, 137, 139, 1, 0, 0, 0, 138, 136, 1, 0,
		0, 0, 139, 140, 5, 7, 0, 0, 140, 142, 1, 0, 0, 0, 141, 83, 1, 0, 0, 0,
		141, 93, 1, 0, 0, 0, 141, 104, 1, 0, 0, 0, 141, 115, 1, 0, 0, 0, 141, 126,
		1, 0, 0, 0, 141, 130, 1, 0, 0, 0, 142, 5, 1, 0, 0, 0, 143, 148, 3, 8, 4,
		0, 144, 145, 5, 6, 0, 0, 145, 147, 3, 8, 4, 0, 146, 144, 1, 0, 0, 0, 147,
		150, 1, 0, 0, 0, 148, 146, 1, 0, 0, 0, 148, 149, 1, 0, 0, 0, 149, 151,
		1, 0, 0, 0, 150, 148, 1, 0, 0, 0, 151, 152, 5, 2, 0, 0, 152, 153, 5, 85,
		0, 0, 153, 7, 1, 0, 0, 0, 154, 157, 5, 85, 0, 0, 155, 156, 7, 2, 0, 0,
		156, 158, 3, 54, 27, 0, 157, 155, 1, 0, 0, 0, 157, 158, 1, 0, 0, 0, 158,
		9, 1, 0, 0, 0, 159, 160, 5, 85, 0, 0, 160, 161, 3, 14, 7, 0, 161, 162,
		5, 2, 0, 0, 162, 163, 5, 85, 0, 0, 163, 11, 1, 0, 0, 0, 164, 165, 5, 85,
		0, 0, 165, 166, 3, 14, 7, 0, 166, 167, 3, 14, 7, 0, 167, 13, 1, 0, 0, 0,
		168, 177, 5, 20, 0, 0, 169, 174, 5, 85, 0, 0, 170, 171, 5, 6, 0, 0, 171,
		173, 5, 85, 0, 0, 172, 170, 1, 0, 0, 0, 173, 176, 1, 0, 0, 0, 174, 172,
		1, 0, 0, 0, 174, 175, 1, 0, 0, 0, 175, 178, 1, 0, 0, 0, 176, 174, 1, 0,
		0, 0, 177, 169, 1, 0, 0, 0, 177, 178, 1, 0, 0, 0, 178, 179, 1, 0, 0, 0,
		179, 180, 5, 21, 0, 0, 180, 15, 1, 0, 0, 0, 181, 190, 5, 85, 0, 0, 182,
		183, 5, 22, 0, 0, 183, 191, 5, 85, 0, 0, 184, 185, 5, 23, 0, 0, 185, 187,
		5, 85, 0, 0, 186, 184, 1, 0, 0, 0, 187, 188, 1, 0, 0, 0, 188, 186, 1, 0,
		0, 0, 188, 189, 1, 0, 0, 0, 189, 191, 1, 0, 0, 0, 190, 182, 1, 0, 0, 0,
		190, 186, 1, 0, 0, 0, 191, 17, 1, 0, 0, 0, 192, 197, 3, 20, 10, 0, 193,
		194, 5, 6, 0, 0, 194, 196, 3, 20, 10, 0, 195, 193, 1, 0, 0, 0, 196, 199,
		1, 0, 0, 0, 197, 195, 1, 0, 0, 0, 197, 198, 1, 0, 0, 0, 198, 19, 1, 0,
		0, 0, 199, 197, 1, 0, 0, 0, 200, 211, 5, 85, 0, 0, 201, 202, 5, 19, 0,
		0, 202, 204, 3, 54, 27, 0, 203, 201, 1, 0, 0, 0, 203, 204, 1, 0, 0, 0,
		204, 205, 1, 0, 0, 0, 205, 206, 5, 2, 0, 0, 206, 212, 3, 22, 11, 0, 207,
		208, 5, 20, 0, 0, 208, 209, 3, 22, 11, 0, 209, 210, 5, 21, 0, 0, 210, 212,
		1, 0, 0, 0, 211, 203, 1, 0, 0, 0, 211, 207, 1, 0, 0, 0, 211, 212, 1, 0,
		0, 0, 212, 21, 1, 0, 0, 0, 213, 219, 5, 85, 0, 0, 214, 215, 5, 24, 0, 0,
		215, 216, 5, 85, 0, 0, 216, 217, 5, 25, 0, 0, 217, 219, 3, 24, 12, 0, 218,
		213, 1, 0, 0, 0, 218, 214, 1, 0, 0, 0, 219, 23, 1, 0, 0, 0, 220, 221, 7,
		3, 0, 0, 221, 25, 1, 0, 0, 0, 222, 227, 3, 28, 14, 0, 223, 224, 5, 39,
		0, 0, 224, 226, 3, 28, 14, 0, 225, 223, 1, 0, 0, 0, 226, 229, 1, 0, 0,
		0, 227, 225, 1, 0, 0, 0, 227, 228, 1, 0, 0, 0, 228, 27, 1, 0, 0, 0, 229,
		227, 1, 0, 0, 0, 230, 235, 3, 30, 15, 0, 231, 232, 5, 7, 0, 0, 232, 234,
		3, 30, 15, 0, 233, 231, 1, 0, 0, 0, 234, 237, 1, 0, 0, 0, 235, 233, 1,
		0, 0, 0, 235, 236, 1, 0, 0, 0, 236, 239, 1, 0, 0, 0, 237, 235, 1, 0, 0,
		0, 238, 240, 5, 7, 0, 0, 239, 238, 1, 0, 0, 0, 239, 240, 1, 0, 0, 0, 240,
		29, 1, 0, 0, 0, 241, 452, 7, 4, 0, 0, 242, 243, 7, 5, 0, 0, 243, 248, 5,
		85, 0, 0, 244, 245, 5, 20, 0, 0, 245, 246, 3, 54, 27, 0, 246, 247, 5, 21,
		0, 0, 247, 249, 1, 0, 0, 0, 248, 244, 1, 0, 0, 0, 248, 249, 1, 0, 0, 0,
		249, 452, 1, 0, 0, 0, 250, 251, 5, 85, 0, 0, 251, 252, 5, 19, 0, 0, 252,
		452, 3, 54, 27, 0, 253, 254, 5, 46, 0, 0, 254, 255, 5, 85, 0, 0, 255, 256,
		3, 14, 7, 0, 256, 257, 3, 50, 25, 0, 257, 452, 1, 0, 0, 0, 258, 259, 5,
		47, 0, 0, 259, 260, 3, 26, 13, 0, 260, 261, 5, 48, 0, 0, 261, 452, 1, 0,
		0, 0, 262, 273, 5, 49, 0, 0, 263, 266, 3, 54, 27, 0, 264, 265, 5, 50, 0,
		0, 265, 267, 3, 26, 13, 0, 266, 264, 1, 0, 0, 0, 266, 267, 1, 0, 0, 0,
		267, 274, 1, 0, 0, 0, 268, 270, 3, 36, 18, 0, 269, 268, 1, 0, 0, 0, 270,
		271, 1, 0, 0, 0, 271, 269, 1, 0, 0, 0, 271, 272, 1, 0, 0, 0, 272, 274,
		1, 0, 0, 0, 273, 263, 1, 0, 0, 0, 273, 269, 1, 0, 0, 0, 274, 277, 1, 0,
		0, 0, 275, 276, 5, 51, 0, 0, 276, 278, 3, 26, 13, 0, 277, 275, 1, 0, 0,
		0, 277, 278, 1, 0, 0, 0, 278, 279, 1, 0, 0, 0, 279, 281, 5, 3, 0, 0, 280,
		282, 5, 49, 0, 0, 281, 280, 1, 0, 0, 0, 281, 282, 1, 0, 0, 0, 282, 452,
		1, 0, 0, 0, 283, 284, 5, 52, 0, 0, 284, 289, 3, 32, 16, 0, 285, 286, 5,
		53, 0, 0, 286, 288, 3, 32, 16, 0, 287, 285, 1, 0, 0, 0, 288, 291, 1, 0,
		0, 0, 289, 287, 1, 0, 0, 0, 289, 290, 1, 0, 0, 0, 290, 294, 1, 0, 0, 0,
		291, 289, 1, 0, 0, 0, 292, 293, 5, 51, 0, 0, 293, 295, 3, 26, 13, 0, 294,
		292, 1, 0, 0, 0, 294, 295, 1, 0, 0, 0, 295, 296, 1, 0, 0, 0, 296, 298,
		5, 3, 0, 0, 297, 299, 5, 52, 0, 0, 298, 297, 1, 0, 0, 0, 298, 299, 1, 0,
		0, 0, 299, 452, 1, 0, 0, 0, 300, 301, 5, 54, 0, 0, 301, 308, 3, 26, 13,
		0, 302, 304, 5, 3, 0, 0, 303, 305, 5, 54, 0, 0, 304, 303, 1, 0, 0, 0, 304,
		305, 1, 0, 0, 0, 305, 309, 1, 0, 0, 0, 306, 307, 5, 55, 0, 0, 307, 309,
		3, 42, 21, 0, 308, 302, 1, 0, 0, 0, 308, 306, 1, 0, 0, 0, 309, 452, 1,
		0, 0, 0, 310, 312, 5, 56, 0, 0, 311, 310, 1, 0, 0, 0, 311, 312, 1, 0, 0,
		0, 312, 313, 1, 0, 0, 0, 313, 314, 5, 57, 0, 0, 314, 315, 3, 54, 27, 0,
		315, 316, 5, 58, 0, 0, 316, 317, 3, 26, 13, 0, 317, 319, 5, 3, 0, 0, 318,
		320, 5, 57, 0, 0, 319, 318, 1, 0, 0, 0, 319, 320, 1, 0, 0, 0, 320, 452,
		1, 0, 0, 0, 321, 323, 5, 59, 0, 0, 322, 321, 1, 0, 0, 0, 322, 323, 1, 0,
		0, 0, 323, 324, 1, 0, 0, 0, 324, 325, 5, 60, 0, 0, 325, 326, 3, 26, 13,
		0, 326, 336, 5, 61, 0, 0, 327, 337, 3, 42, 21, 0, 328, 329, 3, 34, 17,
		0, 329, 334, 5, 3, 0, 0, 330, 332, 5, 59, 0, 0, 331, 330, 1, 0, 0, 0, 331,
		332, 1, 0, 0, 0, 332, 333, 1, 0, 0, 0, 333, 335, 5, 60, 0, 0, 334, 331,
		1, 0, 0, 0, 334, 335, 1, 0, 0, 0, 335, 337, 1, 0, 0, 0, 336, 327, 1, 0,
		0, 0, 336, 328, 1, 0, 0, 0, 337, 452, 1, 0, 0, 0, 338, 345, 5, 62, 0, 0,
		339, 346, 3, 42, 21, 0, 340, 341, 3, 34, 17, 0, 341, 343, 5, 3, 0, 0, 342,
		344, 5, 62, 0, 0, 343, 342, 1, 0, 0, 0, 343, 344, 1, 0, 0, 0, 344, 346,
		1, 0, 0, 0, 345, 339, 1, 0, 0, 0, 345, 340, 1, 0, 0, 0, 346, 452, 1, 0,
		0, 0, 347, 348, 5, 63, 0, 0, 348, 349, 3, 42, 21, 0, 349, 350, 5, 64, 0,
		0, 350, 351, 3, 26, 13, 0, 351, 353, 5, 3, 0, 0, 352, 354, 5, 63, 0, 0,
		353, 352, 1, 0, 0, 0, 353, 354, 1, 0, 0, 0, 354, 452, 1, 0, 0, 0, 355,
		356, 5, 65, 0, 0, 356, 357, 3, 26, 13, 0, 357, 358, 5, 61, 0, 0, 358, 359,
		3, 42, 21, 0, 359, 452, 1, 0, 0, 0, 360, 361, 5, 64, 0, 0, 361, 374, 3,
		26, 13, 0, 362, 363, 5, 66, 0, 0, 363, 375, 3, 42, 21, 0, 364, 365, 5,
		67, 0, 0, 365, 372, 3, 42, 21, 0, 366, 367, 5, 68, 0, 0, 367, 368, 3, 26,
		13, 0, 368, 370, 5, 3, 0, 0, 369, 371, 5, 68, 0, 0, 370, 369, 1, 0, 0,
		0, 370, 371, 1, 0, 0, 0, 371, 373, 1, 0, 0, 0, 372, 366, 1, 0, 0, 0, 372,
		373, 1, 0, 0, 0, 373, 375, 1, 0, 0, 0, 374, 362, 1, 0, 0, 0, 374, 364,
		1, 0, 0, 0, 375, 452, 1, 0, 0, 0, 376, 377, 5, 69, 0, 0, 377, 378, 3, 18,
		9, 0, 378, 379, 5, 70, 0, 0, 379, 383, 3, 26, 13, 0, 380, 382, 3, 38, 19,
		0, 381, 380, 1, 0, 0, 0, 382, 385, 1, 0, 0, 0, 383, 381, 1, 0, 0, 0, 383,
		384, 1, 0, 0, 0, 384, 386, 1, 0, 0, 0, 385, 383, 1, 0, 0, 0, 386, 388,
		5, 3, 0, 0, 387, 389, 5, 69, 0, 0, 388, 387, 1, 0, 0, 0, 388, 389, 1, 0,
		0, 0, 389, 452, 1, 0, 0, 0, 390, 391, 5, 71, 0, 0, 391, 392, 3, 18, 9,
		0, 392, 393, 5, 70, 0, 0, 393, 394, 3, 26, 13, 0, 394, 396, 5, 3, 0, 0,
		395, 397, 5, 71, 0, 0, 396, 395, 1, 0, 0, 0, 396, 397, 1, 0, 0, 0, 397,
		452, 1, 0, 0, 0, 398, 399, 5, 72, 0, 0, 399, 404, 3, 6, 3, 0, 400, 401,
		5, 6, 0, 0, 401, 403, 3, 6, 3, 0, 402, 400, 1, 0, 0, 0, 403, 406, 1, 0,
		0, 0, 404, 402, 1, 0, 0, 0, 404, 405, 1, 0, 0, 0, 405, 407, 1, 0, 0, 0,
		406, 404, 1, 0, 0, 0, 407, 408, 5, 70, 0, 0, 408, 409, 3, 26, 13, 0, 409,
		411, 5, 3, 0, 0, 410, 412, 5, 72, 0, 0, 411, 410, 1, 0, 0, 0, 411, 412,
		1, 0, 0, 0, 412, 452, 1, 0, 0, 0, 413, 414, 7, 6, 0, 0, 414, 417, 5, 85,
		0, 0, 415, 416, 5, 29, 0, 0, 416, 418, 5, 85, 0, 0, 417, 415, 1, 0, 0,
		0, 417, 418, 1, 0, 0, 0, 418, 433, 1, 0, 0, 0, 419, 420, 5, 47, 0, 0, 420,
		425, 3, 46, 23, 0, 421, 422, 5, 7, 0, 0, 422, 424, 3, 46, 23, 0, 423, 421,
		1, 0, 0, 0, 424, 427, 1, 0, 0, 0, 425, 423, 1, 0, 0, 0, 425, 426, 1, 0,
		0, 0, 426, 429, 1, 0, 0, 0, 427, 425, 1, 0, 0, 0, 428, 430, 5, 7, 0, 0,
		429, 428, 1, 0, 0, 0, 429, 430, 1, 0, 0, 0, 430, 431, 1, 0, 0, 0, 431,
		432, 5, 48, 0, 0, 432, 434, 1, 0, 0, 0, 433, 419, 1, 0, 0, 0, 433, 434,
		1, 0, 0, 0, 434, 452, 1, 0, 0, 0, 435, 443, 5, 75, 0, 0, 436, 444, 3, 40,
		20, 0, 437, 438, 5, 76, 0, 0, 438, 440, 3, 40, 20, 0, 439, 437, 1, 0, 0,
		0, 440, 441, 1, 0, 0, 0, 441, 439, 1, 0, 0, 0, 441, 442, 1, 0, 0, 0, 442,
		444, 1, 0, 0, 0, 443, 436, 1, 0, 0, 0, 443, 439, 1, 0, 0, 0, 444, 449,
		1, 0, 0, 0, 445, 447, 5, 3, 0, 0, 446, 448, 5, 75, 0, 0, 447, 446, 1, 0,
		0, 0, 447, 448, 1, 0, 0, 0, 448, 450, 1, 0, 0, 0, 449, 450, 1, 0, 0, 0,
		449, 445, 1, 0, 0, 0, 450, 452, 1, 0, 0, 0, 451, 241, 1, 0, 0, 0, 451,
		242, 1, 0, 0, 0, 451, 250, 1, 0, 0, 0, 451, 253, 1, 0, 0, 0, 451, 258,
		1, 0, 0, 0, 451, 262, 1, 0, 0, 0, 451, 283, 1, 0, 0, 0, 451, 300, 1, 0,
		0, 0, 451, 311, 1, 0, 0, 0, 451, 322, 1, 0, 0, 0, 451, 338, 1, 0, 0, 0,
		451, 347, 1, 0, 0, 0, 451, 355, 1, 0, 0, 0, 451, 360, 1, 0, 0, 0, 451,
		376, 1, 0, 0, 0, 451, 390, 1, 0, 0, 0, 451, 398, 1, 0, 0, 0, 451, 413,
		1, 0, 0, 0, 451, 435, 1, 0, 0, 0, 452, 31, 1, 0, 0, 0, 453, 456, 3, 54,
		27, 0, 454, 455, 5, 50, 0, 0, 455, 457, 3, 26, 13, 0, 456, 454, 1, 0, 0,
		0, 456, 457, 1, 0, 0, 0, 457, 33, 1, 0, 0, 0, 458, 459, 3, 42, 21, 0, 459,
		460, 5, 64, 0, 0, 460, 461, 3, 26, 13, 0, 461, 468, 1, 0, 0, 0, 462, 464,
		3, 36, 18, 0, 463, 462, 1, 0, 0, 0, 464, 465, 1, 0, 0, 0, 465, 463, 1,
		0, 0, 0, 465, 466, 1, 0, 0, 0, 466, 468, 1, 0, 0, 0, 467, 458, 1, 0, 0,
		0, 467, 463, 1, 0, 0, 0, 468, 35, 1, 0, 0, 0, 469, 470, 5, 76, 0, 0, 470,
		473, 3, 42, 21, 0, 471, 472, 5, 64, 0, 0, 472, 474, 3, 26, 13, 0, 473,
		471, 1, 0, 0, 0, 473, 474, 1, 0, 0, 0, 474, 37, 1, 0, 0, 0, 475, 476, 5,
		77, 0, 0, 476, 477, 3, 54, 27, 0, 477, 478, 5, 64, 0, 0, 478, 479, 3, 26,
		13, 0, 479, 39, 1, 0, 0, 0, 480, 481, 5, 85, 0, 0, 481, 482, 3, 14, 7,
		0, 482, 483, 3, 50, 25, 0, 483, 484, 5, 16, 0, 0, 484, 487, 5, 85, 0, 0,
		485, 486, 5, 64, 0, 0, 486, 488, 3, 26, 13, 0, 487, 485, 1, 0, 0, 0, 487,
		488, 1, 0, 0, 0, 488, 41, 1, 0, 0, 0, 489, 491, 5, 78, 0, 0, 490, 489,
		1, 0, 0, 0, 490, 491, 1, 0, 0, 0, 491, 492, 1, 0, 0, 0, 492, 494, 3, 54,
		27, 0, 493, 495, 3, 44, 22, 0, 494, 493, 1, 0, 0, 0, 494, 495, 1, 0, 0,
		0, 495, 43, 1, 0, 0, 0, 496, 508, 5, 85, 0, 0, 497, 508, 5, 79, 0, 0, 498,
		499, 5, 47, 0, 0, 499, 500, 3, 54, 27, 0, 500, 501, 5, 48, 0, 0, 501, 508,
		1, 0, 0, 0, 502, 503, 5, 80, 0, 0, 503, 504, 5, 20, 0, 0, 504, 505, 3,
		54, 27, 0, 505, 506, 5, 21, 0, 0, 506, 508, 1, 0, 0, 0, 507, 496, 1, 0,
		0, 0, 507, 497, 1, 0, 0, 0, 507, 498, 1, 0, 0, 0, 507, 502, 1, 0, 0, 0,
		508, 45, 1, 0, 0, 0, 509, 510, 7, 7, 0, 0, 510, 515, 3, 48, 24, 0, 511,
		512, 5, 6, 0, 0, 512, 514, 3, 48, 24, 0, 513, 511, 1, 0, 0, 0, 514, 517,
		1, 0, 0, 0, 515, 513, 1, 0, 0, 0, 515, 516, 1, 0, 0, 0, 516, 47, 1, 0,
		0, 0, 517, 515, 1, 0, 0, 0, 518, 525, 3, 24, 12, 0, 519, 525, 5, 79, 0,
		0, 520, 522, 7, 8, 0, 0, 521, 520, 1, 0, 0, 0, 521, 522, 1, 0, 0, 0, 522,
		523, 1, 0, 0, 0, 523, 525, 3, 52, 26, 0, 524, 518, 1, 0, 0, 0, 524, 519,
		1, 0, 0, 0, 524, 521, 1, 0, 0, 0, 525, 526, 1, 0, 0, 0, 526, 527, 5, 29,
		0, 0, 527, 528, 5, 85, 0, 0, 528, 49, 1, 0, 0, 0, 529, 538, 5, 20, 0, 0,
		530, 535, 3, 54, 27, 0, 531, 532, 5, 6, 0, 0, 532, 534, 3, 54, 27, 0, 533,
		531, 1, 0, 0, 0, 534, 537, 1, 0, 0, 0, 535, 533, 1, 0, 0, 0, 535, 536,
		1, 0, 0, 0, 536, 539, 1, 0, 0, 0, 537, 535, 1, 0, 0, 0, 538, 530, 1, 0,
		0, 0, 538, 539, 1, 0, 0, 0, 539, 540, 1, 0, 0, 0, 540, 541, 5, 21, 0, 0,
		541, 51, 1, 0, 0, 0, 542, 543, 7, 9, 0, 0, 543, 53, 1, 0, 0, 0, 544, 545,
		6, 27, -1, 0, 545, 573, 3, 52, 26, 0, 546, 548, 5, 85, 0, 0, 547, 549,
		3, 50, 25, 0, 548, 547, 1, 0, 0, 0, 548, 549, 1, 0, 0, 0, 549, 573, 1,
		0, 0, 0, 550, 573, 5, 79, 0, 0, 551, 552, 7, 10, 0, 0, 552, 573, 5, 85,
		0, 0, 553, 554, 5, 80, 0, 0, 554, 555, 5, 20, 0, 0, 555, 556, 3, 54, 27,
		0, 556, 557, 5, 21, 0, 0, 557, 573, 1, 0, 0, 0, 558, 559, 5, 20, 0, 0,
		559, 560, 3, 54, 27, 0, 560, 561, 5, 21, 0, 0, 561, 567, 1, 0, 0, 0, 562,
		563, 5, 47, 0, 0, 563, 564, 3, 54, 27, 0, 564, 565, 5, 48, 0, 0, 565, 567,
		1, 0, 0, 0, 566, 558, 1, 0, 0, 0, 566, 562, 1, 0, 0, 0, 567, 573, 1, 0,
		0, 0, 568, 569, 5, 27, 0, 0, 569, 573, 3, 54, 27, 7, 570, 571, 5, 33, 0,
		0, 571, 573, 3, 54, 27, 3, 572, 544, 1, 0, 0, 0, 572, 546, 1, 0, 0, 0,
		572, 550, 1, 0, 0, 0, 572, 551, 1, 0, 0, 0, 572, 553, 1, 0, 0, 0, 572,
		566, 1, 0, 0, 0, 572, 568, 1, 0, 0, 0, 572, 570, 1, 0, 0, 0, 573, 591,
		1, 0, 0, 0, 574, 575, 10, 6, 0, 0, 575, 576, 7, 11, 0, 0, 576, 590, 3,
		54, 27, 7, 577, 578, 10, 5, 0, 0, 578, 579, 7, 8, 0, 0, 579, 590, 3, 54,
		27, 6, 580, 581, 10, 4, 0, 0, 581, 582, 7, 12, 0, 0, 582, 590, 3, 54, 27,
		5, 583, 584, 10, 2, 0, 0, 584, 585, 5, 31, 0, 0, 585, 590, 3, 54, 27, 3,
		586, 587, 10, 1, 0, 0, 587, 588, 5, 32, 0, 0, 588, 590, 3, 54, 27, 2, 589,
		574, 1, 0, 0, 0, 589, 577, 1, 0, 0, 0, 589, 580, 1, 0, 0, 0, 589, 583,
		1, 0, 0, 0, 589, 586, 1, 0, 0, 0, 590, 593, 1, 0, 0, 0, 591, 589, 1, 0,
		0, 0, 591, 592, 1, 0, 0, 0, 592, 55, 1, 0, 0, 0, 593, 591, 1, 0, 0, 0,
		79, 59, 70, 74, 78, 81, 89, 99, 110, 121, 136, 141, 148, 157, 174, 177,
		188, 190, 197, 203, 211, 218, 227, 235, 239, 248, 266, 271, 273, 277, 281,
		289, 294, 298, 304, 308, 311, 319, 322, 331, 334, 336, 343, 345, 353, 370,
		372, 374, 383, 388, 396, 404, 411, 417, 425, 429, 433, 441, 443, 447, 449,
		451, 456, 465, 467, 473, 487, 490, 494, 507, 515, 521, 524, 535, 538, 548,
		566, 572, 589, 591,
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

// EsterelParserInit initializes any static state used to implement EsterelParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewEsterelParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func EsterelParserInit() {
	staticData := &EsterelParserStaticData
	staticData.once.Do(esterelParserInit)
}

// NewEsterelParser produces a new parser instance for the optional input antlr.TokenStream.
func NewEsterelParser(input antlr.TokenStream) *EsterelParser {
	EsterelParserInit()
	this := new(EsterelParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &EsterelParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "Esterel.g4"

	return this
}

// EsterelParser tokens.
const (
	EsterelParserEOF           = antlr.TokenEOF
	EsterelParserT__0          = 1
	EsterelParserT__1          = 2
	EsterelParserT__2          = 3
	EsterelParserT__3          = 4
	EsterelParserT__4          = 5
	EsterelParserT__5          = 6
	EsterelParserT__6          = 7
	EsterelParserT__7          = 8
	EsterelParserT__8          = 9
	EsterelParserT__9          = 10
	EsterelParserT__10         = 11
	EsterelParserT__11         = 12
	EsterelParserT__12         = 13
	EsterelParserT__13         = 14
	EsterelParserT__14         = 15
	EsterelParserT__15         = 16
	EsterelParserT__16         = 17
	EsterelParserT__17         = 18
	EsterelParserT__18         = 19
	EsterelParserT__19         = 20
	EsterelParserT__20         = 21
	EsterelParserT__21         = 22
	EsterelParserT__22         = 23
	EsterelParserT__23         = 24
	EsterelParserT__24         = 25
	EsterelParserT__25         = 26
	EsterelParserT__26         = 27
	EsterelParserT__27         = 28
	EsterelParserT__28         = 29
	EsterelParserT__29         = 30
	EsterelParserT__30         = 31
	EsterelParserT__31         = 32
	EsterelParserT__32         = 33
	EsterelParserT__33         = 34
	EsterelParserT__34         = 35
	EsterelParserT__35         = 36
	EsterelParserT__36         = 37
	EsterelParserT__37         = 38
	EsterelParserT__38         = 39
	EsterelParserT__39         = 40
	EsterelParserT__40         = 41
	EsterelParserT__41         = 42
	EsterelParserT__42         = 43
	EsterelParserT__43         = 44
	EsterelParserT__44         = 45
	EsterelParserT__45         = 46
	EsterelParserT__46         = 47
	EsterelParserT__47         = 48
	EsterelParserT__48         = 49
	EsterelParserT__49         = 50
	EsterelParserT__50         = 51
	EsterelParserT__51         = 52
	EsterelParserT__52         = 53
	EsterelParserT__53         = 54
	EsterelParserT__54         = 55
	EsterelParserT__55         = 56
	EsterelParserT__56         = 57
	EsterelParserT__57         = 58
	EsterelParserT__58         = 59
	EsterelParserT__59         = 60
	EsterelParserT__60         = 61
	EsterelParserT__61         = 62
	EsterelParserT__62         = 63
	EsterelParserT__63         = 64
	EsterelParserT__64         = 65
	EsterelParserT__65         = 66
	EsterelParserT__66         = 67
	EsterelParserT__67         = 68
	EsterelParserT__68         = 69
	EsterelParserT__69         = 70
	EsterelParserT__70         = 71
	EsterelParserT__71         = 72
	EsterelParserT__72         = 73
	EsterelParserT__73         = 74
	EsterelParserT__74         = 75
	EsterelParserT__75         = 76
	EsterelParserT__76         = 77
	EsterelParserT__77         = 78
	EsterelParserT__78         = 79
	EsterelParserT__79         = 80
	EsterelParserT__80         = 81
	EsterelParserT__81         = 82
	EsterelParserT__82         = 83
	EsterelParserT__83         = 84
	EsterelParserNAME          = 85
	EsterelParserINTEGER       = 86
	EsterelParserFLOAT         = 87
	EsterelParserDOUBLE        = 88
	EsterelParserSTRING        = 89
	EsterelParserBLOCK_COMMENT = 90
	EsterelParserLINE_COMMENT  = 91
	EsterelParserSPACE         = 92
)

// EsterelParser rules.
const (
	EsterelParserRULE_source      = 0
	EsterelParserRULE_module      = 1
	EsterelParserRULE_declaration = 2
	EsterelParserRULE_group       = 3
	EsterelParserRULE_item        = 4
	EsterelParserRULE_function    = 5
	EsterelParserRULE_procedure   = 6
	EsterelParserRULE_names       = 7
	EsterelParserRULE_relation    = 8
	EsterelParserRULE_signals     = 9
	EsterelParserRULE_signal      = 10
	EsterelParserRULE_channel     = 11
	EsterelParserRULE_operator    = 12
	EsterelParserRULE_parallel    = 13
	EsterelParserRULE_sequence    = 14
	EsterelParserRULE_statement   = 15
	EsterelParserRULE_condition   = 16
	EsterelParserRULE_handlers    = 17
	EsterelParserRULE_branch      = 18
	EsterelParserRULE_handle      = 19
	EsterelParserRULE_task        = 20
	EsterelParserRULE_delay       = 21
	EsterelParserRULE_event       = 22
	EsterelParserRULE_renamings   = 23
	EsterelParserRULE_renaming    = 24
	EsterelParserRULE_arguments   = 25
	EsterelParserRULE_literal     = 26
	EsterelParserRULE_expression  = 27
)

// ISourceContext is an interface to support dynamic dispatch.
type ISourceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	AllModule() []IModuleContext
	Module(i int) IModuleContext

	// IsSourceContext differentiates from other interfaces.
	IsSourceContext()
}

type SourceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySourceContext() *SourceContext {
	var p = new(SourceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_source
	return p
}

func InitEmptySourceContext(p *SourceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_source
}

func (*SourceContext) IsSourceContext() {}

func NewSourceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SourceContext {
	var p = new(SourceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_source

	return p
}

func (s *SourceContext) GetParser() antlr.Parser { return s.parser }

func (s *SourceContext) EOF() antlr.TerminalNode {
	return s.GetToken(EsterelParserEOF, 0)
}

func (s *SourceContext) AllModule() []IModuleContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IModuleContext); ok {
			len++
		}
	}

	tst := make([]IModuleContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IModuleContext); ok {
			tst[i] = t.(IModuleContext)
			i++
		}
	}

	return tst
}

func (s *SourceContext) Module(i int) IModuleContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModuleContext); ok {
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

	return t.(IModuleContext)
}

func (s *SourceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SourceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Source() (localctx ISourceContext) {
	localctx = NewSourceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, EsterelParserRULE_source)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(59)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == EsterelParserT__0 {
		{
			p.SetState(56)
			p.Module()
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
		p.Match(EsterelParserEOF)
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

// IModuleContext is an interface to support dynamic dispatch.
type IModuleContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext
	Parallel() IParallelContext

	// IsModuleContext differentiates from other interfaces.
	IsModuleContext()
}

type ModuleContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModuleContext() *ModuleContext {
	var p = new(ModuleContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_module
	return p
}

func InitEmptyModuleContext(p *ModuleContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_module
}

func (*ModuleContext) IsModuleContext() {}

func NewModuleContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModuleContext {
	var p = new(ModuleContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_module

	return p
}

func (s *ModuleContext) GetParser() antlr.Parser { return s.parser }

func (s *ModuleContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *ModuleContext) AllDeclaration() []IDeclarationContext {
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

func (s *ModuleContext) Declaration(i int) IDeclarationContext {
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

func (s *ModuleContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

func (s *ModuleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModuleContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Module() (localctx IModuleContext) {
	localctx = NewModuleContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, EsterelParserRULE_module)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(64)
		p.Match(EsterelParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(65)
		p.Match(EsterelParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(66)
		p.Match(EsterelParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(70)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&261920) != 0 {
		{
			p.SetState(67)
			p.Declaration()
		}

		p.SetState(72)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(74)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64((_la-40)) & ^0x3f) == 0 && ((int64(1)<<(_la-40))&35251545658111) != 0 {
		{
			p.SetState(73)
			p.Parallel()
		}

	}
	p.SetState(81)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case EsterelParserT__2:
		{
			p.SetState(76)
			p.Match(EsterelParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(78)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 3, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(77)
				p.Match(EsterelParserT__0)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case EsterelParserT__3:
		{
			p.SetState(80)
			p.Match(EsterelParserT__3)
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

// IDeclarationContext is an interface to support dynamic dispatch.
type IDeclarationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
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
	p.RuleIndex = EsterelParserRULE_declaration
	return p
}

func InitEmptyDeclarationContext(p *DeclarationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_declaration
}

func (*DeclarationContext) IsDeclarationContext() {}

func NewDeclarationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationContext {
	var p = new(DeclarationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_declaration

	return p
}

func (s *DeclarationContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationContext) CopyAll(ctx *DeclarationContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type TypesContext struct {
	DeclarationContext
}

func NewTypesContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TypesContext {
	var p = new(TypesContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *TypesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypesContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(EsterelParserNAME)
}

func (s *TypesContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, i)
}

type FunctionsContext struct {
	DeclarationContext
}

func NewFunctionsContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *FunctionsContext {
	var p = new(FunctionsContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *FunctionsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FunctionsContext) AllFunction() []IFunctionContext {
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

func (s *FunctionsContext) Function(i int) IFunctionContext {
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

type ProceduresContext struct {
	DeclarationContext
	kind antlr.Token
}

func NewProceduresContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ProceduresContext {
	var p = new(ProceduresContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *ProceduresContext) GetKind() antlr.Token { return s.kind }

func (s *ProceduresContext) SetKind(v antlr.Token) { s.kind = v }

func (s *ProceduresContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProceduresContext) AllProcedure() []IProcedureContext {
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

func (s *ProceduresContext) Procedure(i int) IProcedureContext {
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

type ConstantsContext struct {
	DeclarationContext
}

func NewConstantsContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ConstantsContext {
	var p = new(ConstantsContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *ConstantsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConstantsContext) AllGroup() []IGroupContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGroupContext); ok {
			len++
		}
	}

	tst := make([]IGroupContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGroupContext); ok {
			tst[i] = t.(IGroupContext)
			i++
		}
	}

	return tst
}

func (s *ConstantsContext) Group(i int) IGroupContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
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

	return t.(IGroupContext)
}

type PortsContext struct {
	DeclarationContext
	kind antlr.Token
}

func NewPortsContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PortsContext {
	var p = new(PortsContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *PortsContext) GetKind() antlr.Token { return s.kind }

func (s *PortsContext) SetKind(v antlr.Token) { s.kind = v }

func (s *PortsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PortsContext) Signals() ISignalsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISignalsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISignalsContext)
}

type RelationsContext struct {
	DeclarationContext
}

func NewRelationsContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *RelationsContext {
	var p = new(RelationsContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *RelationsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RelationsContext) AllRelation() []IRelationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IRelationContext); ok {
			len++
		}
	}

	tst := make([]IRelationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IRelationContext); ok {
			tst[i] = t.(IRelationContext)
			i++
		}
	}

	return tst
}

func (s *RelationsContext) Relation(i int) IRelationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRelationContext); ok {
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

	return t.(IRelationContext)
}

func (p *EsterelParser) Declaration() (localctx IDeclarationContext) {
	localctx = NewDeclarationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, EsterelParserRULE_declaration)
	var _la int

	p.SetState(141)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case EsterelParserT__4:
		localctx = NewTypesContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(83)
			p.Match(EsterelParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(84)
			p.Match(EsterelParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(89)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == EsterelParserT__5 {
			{
				p.SetState(85)
				p.Match(EsterelParserT__5)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(86)
				p.Match(EsterelParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(91)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(92)
			p.Match(EsterelParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__7:
		localctx = NewConstantsContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(93)
			p.Match(EsterelParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(94)
			p.Group()
		}
		p.SetState(99)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == EsterelParserT__5 {
			{
				p.SetState(95)
				p.Match(EsterelParserT__5)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(96)
				p.Group()
			}

			p.SetState(101)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(102)
			p.Match(EsterelParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__8:
		localctx = NewFunctionsContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(104)
			p.Match(EsterelParserT__8)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(105)
			p.Function()
		}
		p.SetState(110)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == EsterelParserT__5 {
			{
				p.SetState(106)
				p.Match(EsterelParserT__5)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(107)
				p.Function()
			}

			p.SetState(112)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(113)
			p.Match(EsterelParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__9, EsterelParserT__10:
		localctx = NewProceduresContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(115)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*ProceduresContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == EsterelParserT__9 || _la == EsterelParserT__10) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*ProceduresContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(116)
			p.Procedure()
		}
		p.SetState(121)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == EsterelParserT__5 {
			{
				p.SetState(117)
				p.Match(EsterelParserT__5)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(118)
				p.Procedure()
			}

			p.SetState(123)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(124)
			p.Match(EsterelParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__11, EsterelParserT__12, EsterelParserT__13, EsterelParserT__14, EsterelParserT__15:
		localctx = NewPortsContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(126)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*PortsContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&126976) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*PortsContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(127)
			p.Signals()
		}
		{
			p.SetState(128)
			p.Match(EsterelParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__16:
		localctx = NewRelationsContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(130)
			p.Match(EsterelParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(131)
			p.Relation()
		}
		p.SetState(136)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == EsterelParserT__5 {
			{
				p.SetState(132)
				p.Match(EsterelParserT__5)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(133)
				p.Relation()
			}

			p.SetState(138)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(139)
			p.Match(EsterelParserT__6)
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

// IGroupContext is an interface to support dynamic dispatch.
type IGroupContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllItem() []IItemContext
	Item(i int) IItemContext
	NAME() antlr.TerminalNode

	// IsGroupContext differentiates from other interfaces.
	IsGroupContext()
}

type GroupContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyGroupContext() *GroupContext {
	var p = new(GroupContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_group
	return p
}

func InitEmptyGroupContext(p *GroupContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_group
}

func (*GroupContext) IsGroupContext() {}

func NewGroupContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *GroupContext {
	var p = new(GroupContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_group

	return p
}

func (s *GroupContext) GetParser() antlr.Parser { return s.parser }

func (s *GroupContext) AllItem() []IItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IItemContext); ok {
			len++
		}
	}

	tst := make([]IItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IItemContext); ok {
			tst[i] = t.(IItemContext)
			i++
		}
	}

	return tst
}

func (s *GroupContext) Item(i int) IItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IItemContext); ok {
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

	return t.(IItemContext)
}

func (s *GroupContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *GroupContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GroupContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Group() (localctx IGroupContext) {
	localctx = NewGroupContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, EsterelParserRULE_group)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(143)
		p.Item()
	}
	p.SetState(148)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == EsterelParserT__5 {
		{
			p.SetState(144)
			p.Match(EsterelParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(145)
			p.Item()
		}

		p.SetState(150)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(151)
		p.Match(EsterelParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(152)
		p.Match(EsterelParserNAME)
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

// IItemContext is an interface to support dynamic dispatch.
type IItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetSign returns the sign token.
	GetSign() antlr.Token

	// SetSign sets the sign token.
	SetSign(antlr.Token)

	// Getter signatures
	NAME() antlr.TerminalNode
	Expression() IExpressionContext

	// IsItemContext differentiates from other interfaces.
	IsItemContext()
}

type ItemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	sign   antlr.Token
}

func NewEmptyItemContext() *ItemContext {
	var p = new(ItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_item
	return p
}

func InitEmptyItemContext(p *ItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_item
}

func (*ItemContext) IsItemContext() {}

func NewItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ItemContext {
	var p = new(ItemContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_item

	return p
}

func (s *ItemContext) GetParser() antlr.Parser { return s.parser }

func (s *ItemContext) GetSign() antlr.Token { return s.sign }

func (s *ItemContext) SetSign(v antlr.Token) { s.sign = v }

func (s *ItemContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *ItemContext) Expression() IExpressionContext {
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

func (s *ItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Item() (localctx IItemContext) {
	localctx = NewItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, EsterelParserRULE_item)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(154)
		p.Match(EsterelParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(157)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == EsterelParserT__17 || _la == EsterelParserT__18 {
		{
			p.SetState(155)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*ItemContext).sign = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == EsterelParserT__17 || _la == EsterelParserT__18) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*ItemContext).sign = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(156)
			p.expression(0)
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

// IFunctionContext is an interface to support dynamic dispatch.
type IFunctionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	Names() INamesContext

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
	p.RuleIndex = EsterelParserRULE_function
	return p
}

func InitEmptyFunctionContext(p *FunctionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_function
}

func (*FunctionContext) IsFunctionContext() {}

func NewFunctionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FunctionContext {
	var p = new(FunctionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_function

	return p
}

func (s *FunctionContext) GetParser() antlr.Parser { return s.parser }

func (s *FunctionContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(EsterelParserNAME)
}

func (s *FunctionContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, i)
}

func (s *FunctionContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *FunctionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FunctionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Function() (localctx IFunctionContext) {
	localctx = NewFunctionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, EsterelParserRULE_function)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(159)
		p.Match(EsterelParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(160)
		p.Names()
	}
	{
		p.SetState(161)
		p.Match(EsterelParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(162)
		p.Match(EsterelParserNAME)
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

// IProcedureContext is an interface to support dynamic dispatch.
type IProcedureContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	AllNames() []INamesContext
	Names(i int) INamesContext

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
	p.RuleIndex = EsterelParserRULE_procedure
	return p
}

func InitEmptyProcedureContext(p *ProcedureContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_procedure
}

func (*ProcedureContext) IsProcedureContext() {}

func NewProcedureContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ProcedureContext {
	var p = new(ProcedureContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_procedure

	return p
}

func (s *ProcedureContext) GetParser() antlr.Parser { return s.parser }

func (s *ProcedureContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *ProcedureContext) AllNames() []INamesContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INamesContext); ok {
			len++
		}
	}

	tst := make([]INamesContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INamesContext); ok {
			tst[i] = t.(INamesContext)
			i++
		}
	}

	return tst
}

func (s *ProcedureContext) Names(i int) INamesContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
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

	return t.(INamesContext)
}

func (s *ProcedureContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProcedureContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Procedure() (localctx IProcedureContext) {
	localctx = NewProcedureContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, EsterelParserRULE_procedure)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(164)
		p.Match(EsterelParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(165)
		p.Names()
	}
	{
		p.SetState(166)
		p.Names()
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

// INamesContext is an interface to support dynamic dispatch.
type INamesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode

	// IsNamesContext differentiates from other interfaces.
	IsNamesContext()
}

type NamesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNamesContext() *NamesContext {
	var p = new(NamesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_names
	return p
}

func InitEmptyNamesContext(p *NamesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_names
}

func (*NamesContext) IsNamesContext() {}

func NewNamesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NamesContext {
	var p = new(NamesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_names

	return p
}

func (s *NamesContext) GetParser() antlr.Parser { return s.parser }

func (s *NamesContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(EsterelParserNAME)
}

func (s *NamesContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, i)
}

func (s *NamesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Names() (localctx INamesContext) {
	localctx = NewNamesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, EsterelParserRULE_names)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(168)
		p.Match(EsterelParserT__19)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(177)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == EsterelParserNAME {
		{
			p.SetState(169)
			p.Match(EsterelParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(174)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == EsterelParserT__5 {
			{
				p.SetState(170)
				p.Match(EsterelParserT__5)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(171)
				p.Match(EsterelParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(176)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(179)
		p.Match(EsterelParserT__20)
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

// IRelationContext is an interface to support dynamic dispatch.
type IRelationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetImplies returns the implies token.
	GetImplies() antlr.Token

	// SetImplies sets the implies token.
	SetImplies(antlr.Token)

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode

	// IsRelationContext differentiates from other interfaces.
	IsRelationContext()
}

type RelationContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	implies antlr.Token
}

func NewEmptyRelationContext() *RelationContext {
	var p = new(RelationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_relation
	return p
}

func InitEmptyRelationContext(p *RelationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_relation
}

func (*RelationContext) IsRelationContext() {}

func NewRelationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RelationContext {
	var p = new(RelationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_relation

	return p
}

func (s *RelationContext) GetParser() antlr.Parser { return s.parser }

func (s *RelationContext) GetImplies() antlr.Token { return s.implies }

func (s *RelationContext) SetImplies(v antlr.Token) { s.implies = v }

func (s *RelationContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(EsterelParserNAME)
}

func (s *RelationContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, i)
}

func (s *RelationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RelationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Relation() (localctx IRelationContext) {
	localctx = NewRelationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, EsterelParserRULE_relation)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(181)
		p.Match(EsterelParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(190)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case EsterelParserT__21:
		{
			p.SetState(182)

			var _m = p.Match(EsterelParserT__21)

			localctx.(*RelationContext).implies = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(183)
			p.Match(EsterelParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__22:
		p.SetState(186)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == EsterelParserT__22 {
			{
				p.SetState(184)
				p.Match(EsterelParserT__22)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(185)
				p.Match(EsterelParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(188)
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

// ISignalsContext is an interface to support dynamic dispatch.
type ISignalsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllSignal() []ISignalContext
	Signal(i int) ISignalContext

	// IsSignalsContext differentiates from other interfaces.
	IsSignalsContext()
}

type SignalsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySignalsContext() *SignalsContext {
	var p = new(SignalsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_signals
	return p
}

func InitEmptySignalsContext(p *SignalsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_signals
}

func (*SignalsContext) IsSignalsContext() {}

func NewSignalsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SignalsContext {
	var p = new(SignalsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_signals

	return p
}

func (s *SignalsContext) GetParser() antlr.Parser { return s.parser }

func (s *SignalsContext) AllSignal() []ISignalContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISignalContext); ok {
			len++
		}
	}

	tst := make([]ISignalContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISignalContext); ok {
			tst[i] = t.(ISignalContext)
			i++
		}
	}

	return tst
}

func (s *SignalsContext) Signal(i int) ISignalContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISignalContext); ok {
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

	return t.(ISignalContext)
}

func (s *SignalsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SignalsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Signals() (localctx ISignalsContext) {
	localctx = NewSignalsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, EsterelParserRULE_signals)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(192)
		p.Signal()
	}
	p.SetState(197)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == EsterelParserT__5 {
		{
			p.SetState(193)
			p.Match(EsterelParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(194)
			p.Signal()
		}

		p.SetState(199)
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

// ISignalContext is an interface to support dynamic dispatch.
type ISignalContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	Channel() IChannelContext
	Expression() IExpressionContext

	// IsSignalContext differentiates from other interfaces.
	IsSignalContext()
}

type SignalContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySignalContext() *SignalContext {
	var p = new(SignalContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_signal
	return p
}

func InitEmptySignalContext(p *SignalContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_signal
}

func (*SignalContext) IsSignalContext() {}

func NewSignalContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SignalContext {
	var p = new(SignalContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_signal

	return p
}

func (s *SignalContext) GetParser() antlr.Parser { return s.parser }

func (s *SignalContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *SignalContext) Channel() IChannelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IChannelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IChannelContext)
}

func (s *SignalContext) Expression() IExpressionContext {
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

func (s *SignalContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SignalContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Signal() (localctx ISignalContext) {
	localctx = NewSignalContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, EsterelParserRULE_signal)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(200)
		p.Match(EsterelParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(211)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	switch p.GetTokenStream().LA(1) {
	case EsterelParserT__1, EsterelParserT__18:
		p.SetState(203)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__18 {
			{
				p.SetState(201)
				p.Match(EsterelParserT__18)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(202)
				p.expression(0)
			}

		}
		{
			p.SetState(205)
			p.Match(EsterelParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(206)
			p.Channel()
		}

	case EsterelParserT__19:
		{
			p.SetState(207)
			p.Match(EsterelParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(208)
			p.Channel()
		}
		{
			p.SetState(209)
			p.Match(EsterelParserT__20)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__5, EsterelParserT__6, EsterelParserT__69:

	default:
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

// IChannelContext is an interface to support dynamic dispatch.
type IChannelContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	Operator() IOperatorContext

	// IsChannelContext differentiates from other interfaces.
	IsChannelContext()
}

type ChannelContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyChannelContext() *ChannelContext {
	var p = new(ChannelContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_channel
	return p
}

func InitEmptyChannelContext(p *ChannelContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_channel
}

func (*ChannelContext) IsChannelContext() {}

func NewChannelContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ChannelContext {
	var p = new(ChannelContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_channel

	return p
}

func (s *ChannelContext) GetParser() antlr.Parser { return s.parser }

func (s *ChannelContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *ChannelContext) Operator() IOperatorContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperatorContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperatorContext)
}

func (s *ChannelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ChannelContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Channel() (localctx IChannelContext) {
	localctx = NewChannelContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, EsterelParserRULE_channel)
	p.SetState(218)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case EsterelParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(213)
			p.Match(EsterelParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__23:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(214)
			p.Match(EsterelParserT__23)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(215)
			p.Match(EsterelParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(216)
			p.Match(EsterelParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(217)
			p.Operator()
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

// IOperatorContext is an interface to support dynamic dispatch.
type IOperatorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode

	// IsOperatorContext differentiates from other interfaces.
	IsOperatorContext()
}

type OperatorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOperatorContext() *OperatorContext {
	var p = new(OperatorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_operator
	return p
}

func InitEmptyOperatorContext(p *OperatorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_operator
}

func (*OperatorContext) IsOperatorContext() {}

func NewOperatorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperatorContext {
	var p = new(OperatorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_operator

	return p
}

func (s *OperatorContext) GetParser() antlr.Parser { return s.parser }

func (s *OperatorContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *OperatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperatorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Operator() (localctx IOperatorContext) {
	localctx = NewOperatorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, EsterelParserRULE_operator)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(220)
		_la = p.GetTokenStream().LA(1)

		if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&549688967168) != 0) || _la == EsterelParserNAME) {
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

// IParallelContext is an interface to support dynamic dispatch.
type IParallelContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllSequence() []ISequenceContext
	Sequence(i int) ISequenceContext

	// IsParallelContext differentiates from other interfaces.
	IsParallelContext()
}

type ParallelContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyParallelContext() *ParallelContext {
	var p = new(ParallelContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_parallel
	return p
}

func InitEmptyParallelContext(p *ParallelContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_parallel
}

func (*ParallelContext) IsParallelContext() {}

func NewParallelContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParallelContext {
	var p = new(ParallelContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_parallel

	return p
}

func (s *ParallelContext) GetParser() antlr.Parser { return s.parser }

func (s *ParallelContext) AllSequence() []ISequenceContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISequenceContext); ok {
			len++
		}
	}

	tst := make([]ISequenceContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISequenceContext); ok {
			tst[i] = t.(ISequenceContext)
			i++
		}
	}

	return tst
}

func (s *ParallelContext) Sequence(i int) ISequenceContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISequenceContext); ok {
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

	return t.(ISequenceContext)
}

func (s *ParallelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParallelContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Parallel() (localctx IParallelContext) {
	localctx = NewParallelContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, EsterelParserRULE_parallel)
	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(222)
		p.Sequence()
	}
	p.SetState(227)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 21, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(223)
				p.Match(EsterelParserT__38)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(224)
				p.Sequence()
			}

		}
		p.SetState(229)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 21, p.GetParserRuleContext())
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
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ISequenceContext is an interface to support dynamic dispatch.
type ISequenceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllStatement() []IStatementContext
	Statement(i int) IStatementContext

	// IsSequenceContext differentiates from other interfaces.
	IsSequenceContext()
}

type SequenceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySequenceContext() *SequenceContext {
	var p = new(SequenceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_sequence
	return p
}

func InitEmptySequenceContext(p *SequenceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_sequence
}

func (*SequenceContext) IsSequenceContext() {}

func NewSequenceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SequenceContext {
	var p = new(SequenceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_sequence

	return p
}

func (s *SequenceContext) GetParser() antlr.Parser { return s.parser }

func (s *SequenceContext) AllStatement() []IStatementContext {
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

func (s *SequenceContext) Statement(i int) IStatementContext {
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

func (s *SequenceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SequenceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Sequence() (localctx ISequenceContext) {
	localctx = NewSequenceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, EsterelParserRULE_sequence)
	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(230)
		p.Statement()
	}
	p.SetState(235)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 22, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(231)
				p.Match(EsterelParserT__6)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(232)
				p.Statement()
			}

		}
		p.SetState(237)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 22, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}
	p.SetState(239)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 23, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(238)
			p.Match(EsterelParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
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

// IStatementContext is an interface to support dynamic dispatch.
type IStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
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
	p.RuleIndex = EsterelParserRULE_statement
	return p
}

func InitEmptyStatementContext(p *StatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_statement
}

func (*StatementContext) IsStatementContext() {}

func NewStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatementContext {
	var p = new(StatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_statement

	return p
}

func (s *StatementContext) GetParser() antlr.Parser { return s.parser }

func (s *StatementContext) CopyAll(ctx *StatementContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type SuspendContext struct {
	StatementContext
}

func NewSuspendContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SuspendContext {
	var p = new(SuspendContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *SuspendContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SuspendContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

func (s *SuspendContext) Delay() IDelayContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDelayContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDelayContext)
}

type VarContext struct {
	StatementContext
}

func NewVarContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *VarContext {
	var p = new(VarContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *VarContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VarContext) AllGroup() []IGroupContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IGroupContext); ok {
			len++
		}
	}

	tst := make([]IGroupContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IGroupContext); ok {
			tst[i] = t.(IGroupContext)
			i++
		}
	}

	return tst
}

func (s *VarContext) Group(i int) IGroupContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IGroupContext); ok {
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

	return t.(IGroupContext)
}

func (s *VarContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

type RunContext struct {
	StatementContext
}

func NewRunContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *RunContext {
	var p = new(RunContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *RunContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RunContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(EsterelParserNAME)
}

func (s *RunContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, i)
}

func (s *RunContext) AllRenamings() []IRenamingsContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IRenamingsContext); ok {
			len++
		}
	}

	tst := make([]IRenamingsContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IRenamingsContext); ok {
			tst[i] = t.(IRenamingsContext)
			i++
		}
	}

	return tst
}

func (s *RunContext) Renamings(i int) IRenamingsContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRenamingsContext); ok {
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

	return t.(IRenamingsContext)
}

type DoContext struct {
	StatementContext
	body    IParallelContext
	upto    antlr.Token
	timeout IParallelContext
}

func NewDoContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *DoContext {
	var p = new(DoContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *DoContext) GetUpto() antlr.Token { return s.upto }

func (s *DoContext) SetUpto(v antlr.Token) { s.upto = v }

func (s *DoContext) GetBody() IParallelContext { return s.body }

func (s *DoContext) GetTimeout() IParallelContext { return s.timeout }

func (s *DoContext) SetBody(v IParallelContext) { s.body = v }

func (s *DoContext) SetTimeout(v IParallelContext) { s.timeout = v }

func (s *DoContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DoContext) AllParallel() []IParallelContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IParallelContext); ok {
			len++
		}
	}

	tst := make([]IParallelContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IParallelContext); ok {
			tst[i] = t.(IParallelContext)
			i++
		}
	}

	return tst
}

func (s *DoContext) Parallel(i int) IParallelContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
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

	return t.(IParallelContext)
}

func (s *DoContext) Delay() IDelayContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDelayContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDelayContext)
}

type LocalContext struct {
	StatementContext
}

func NewLocalContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *LocalContext {
	var p = new(LocalContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *LocalContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LocalContext) Signals() ISignalsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISignalsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISignalsContext)
}

func (s *LocalContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

type CallContext struct {
	StatementContext
}

func NewCallContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *CallContext {
	var p = new(CallContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *CallContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CallContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *CallContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *CallContext) Arguments() IArgumentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

type AbortContext struct {
	StatementContext
	weak antlr.Token
}

func NewAbortContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AbortContext {
	var p = new(AbortContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *AbortContext) GetWeak() antlr.Token { return s.weak }

func (s *AbortContext) SetWeak(v antlr.Token) { s.weak = v }

func (s *AbortContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AbortContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

func (s *AbortContext) Delay() IDelayContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDelayContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDelayContext)
}

func (s *AbortContext) Handlers() IHandlersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IHandlersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IHandlersContext)
}

type LoopContext struct {
	StatementContext
}

func NewLoopContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *LoopContext {
	var p = new(LoopContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *LoopContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LoopContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

func (s *LoopContext) Delay() IDelayContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDelayContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDelayContext)
}

type RepeatContext struct {
	StatementContext
	positive antlr.Token
}

func NewRepeatContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *RepeatContext {
	var p = new(RepeatContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *RepeatContext) GetPositive() antlr.Token { return s.positive }

func (s *RepeatContext) SetPositive(v antlr.Token) { s.positive = v }

func (s *RepeatContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RepeatContext) Expression() IExpressionContext {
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

func (s *RepeatContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

type AwaitContext struct {
	StatementContext
}

func NewAwaitContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AwaitContext {
	var p = new(AwaitContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *AwaitContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AwaitContext) Delay() IDelayContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDelayContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDelayContext)
}

func (s *AwaitContext) Handlers() IHandlersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IHandlersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IHandlersContext)
}

type BlockContext struct {
	StatementContext
}

func NewBlockContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BlockContext {
	var p = new(BlockContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *BlockContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BlockContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

type TrapContext struct {
	StatementContext
}

func NewTrapContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TrapContext {
	var p = new(TrapContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *TrapContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TrapContext) Signals() ISignalsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISignalsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISignalsContext)
}

func (s *TrapContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

func (s *TrapContext) AllHandle() []IHandleContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IHandleContext); ok {
			len++
		}
	}

	tst := make([]IHandleContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IHandleContext); ok {
			tst[i] = t.(IHandleContext)
			i++
		}
	}

	return tst
}

func (s *TrapContext) Handle(i int) IHandleContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IHandleContext); ok {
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

	return t.(IHandleContext)
}

type BasicContext struct {
	StatementContext
	kind antlr.Token
}

func NewBasicContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BasicContext {
	var p = new(BasicContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *BasicContext) GetKind() antlr.Token { return s.kind }

func (s *BasicContext) SetKind(v antlr.Token) { s.kind = v }

func (s *BasicContext) GetRuleContext() antlr.RuleContext {
	return s
}

type EmitContext struct {
	StatementContext
	kind antlr.Token
}

func NewEmitContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *EmitContext {
	var p = new(EmitContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *EmitContext) GetKind() antlr.Token { return s.kind }

func (s *EmitContext) SetKind(v antlr.Token) { s.kind = v }

func (s *EmitContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EmitContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *EmitContext) Expression() IExpressionContext {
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

type PresentContext struct {
	StatementContext
	then      IParallelContext
	otherwise IParallelContext
}

func NewPresentContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PresentContext {
	var p = new(PresentContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *PresentContext) GetThen() IParallelContext { return s.then }

func (s *PresentContext) GetOtherwise() IParallelContext { return s.otherwise }

func (s *PresentContext) SetThen(v IParallelContext) { s.then = v }

func (s *PresentContext) SetOtherwise(v IParallelContext) { s.otherwise = v }

func (s *PresentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PresentContext) Expression() IExpressionContext {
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

func (s *PresentContext) AllParallel() []IParallelContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IParallelContext); ok {
			len++
		}
	}

	tst := make([]IParallelContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IParallelContext); ok {
			tst[i] = t.(IParallelContext)
			i++
		}
	}

	return tst
}

func (s *PresentContext) Parallel(i int) IParallelContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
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

	return t.(IParallelContext)
}

func (s *PresentContext) AllBranch() []IBranchContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBranchContext); ok {
			len++
		}
	}

	tst := make([]IBranchContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBranchContext); ok {
			tst[i] = t.(IBranchContext)
			i++
		}
	}

	return tst
}

func (s *PresentContext) Branch(i int) IBranchContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBranchContext); ok {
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

	return t.(IBranchContext)
}

type IfContext struct {
	StatementContext
}

func NewIfContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *IfContext {
	var p = new(IfContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *IfContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IfContext) AllCondition() []IConditionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IConditionContext); ok {
			len++
		}
	}

	tst := make([]IConditionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IConditionContext); ok {
			tst[i] = t.(IConditionContext)
			i++
		}
	}

	return tst
}

func (s *IfContext) Condition(i int) IConditionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IConditionContext); ok {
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

	return t.(IConditionContext)
}

func (s *IfContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

type EveryContext struct {
	StatementContext
}

func NewEveryContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *EveryContext {
	var p = new(EveryContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *EveryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EveryContext) Delay() IDelayContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDelayContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDelayContext)
}

func (s *EveryContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

type ExecContext struct {
	StatementContext
}

func NewExecContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ExecContext {
	var p = new(ExecContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *ExecContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExecContext) AllTask() []ITaskContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITaskContext); ok {
			len++
		}
	}

	tst := make([]ITaskContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITaskContext); ok {
			tst[i] = t.(ITaskContext)
			i++
		}
	}

	return tst
}

func (s *ExecContext) Task(i int) ITaskContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITaskContext); ok {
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

	return t.(ITaskContext)
}

type AssignContext struct {
	StatementContext
}

func NewAssignContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AssignContext {
	var p = new(AssignContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *AssignContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssignContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *AssignContext) Expression() IExpressionContext {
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

func (p *EsterelParser) Statement() (localctx IStatementContext) {
	localctx = NewStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, EsterelParserRULE_statement)
	var _la int

	var _alt int

	p.SetState(451)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case EsterelParserT__39, EsterelParserT__40, EsterelParserT__41:
		localctx = NewBasicContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(241)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*BasicContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&7696581394432) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*BasicContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case EsterelParserT__42, EsterelParserT__43, EsterelParserT__44:
		localctx = NewEmitContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(242)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*EmitContext).kind = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&61572651155456) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*EmitContext).kind = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(243)
			p.Match(EsterelParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(248)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__19 {
			{
				p.SetState(244)
				p.Match(EsterelParserT__19)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(245)
				p.expression(0)
			}
			{
				p.SetState(246)
				p.Match(EsterelParserT__20)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case EsterelParserNAME:
		localctx = NewAssignContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(250)
			p.Match(EsterelParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(251)
			p.Match(EsterelParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(252)
			p.expression(0)
		}

	case EsterelParserT__45:
		localctx = NewCallContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(253)
			p.Match(EsterelParserT__45)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(254)
			p.Match(EsterelParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(255)
			p.Names()
		}
		{
			p.SetState(256)
			p.Arguments()
		}

	case EsterelParserT__46:
		localctx = NewBlockContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(258)
			p.Match(EsterelParserT__46)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(259)
			p.Parallel()
		}
		{
			p.SetState(260)
			p.Match(EsterelParserT__47)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__48:
		localctx = NewPresentContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(262)
			p.Match(EsterelParserT__48)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(273)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case EsterelParserT__19, EsterelParserT__26, EsterelParserT__32, EsterelParserT__46, EsterelParserT__78, EsterelParserT__79, EsterelParserT__80, EsterelParserT__81, EsterelParserT__82, EsterelParserT__83, EsterelParserNAME, EsterelParserINTEGER, EsterelParserFLOAT, EsterelParserDOUBLE, EsterelParserSTRING:
			{
				p.SetState(263)
				p.expression(0)
			}
			p.SetState(266)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == EsterelParserT__49 {
				{
					p.SetState(264)
					p.Match(EsterelParserT__49)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(265)

					var _x = p.Parallel()

					localctx.(*PresentContext).then = _x
				}

			}

		case EsterelParserT__75:
			p.SetState(269)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for ok := true; ok; ok = _la == EsterelParserT__75 {
				{
					p.SetState(268)
					p.Branch()
				}

				p.SetState(271)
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
		p.SetState(277)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__50 {
			{
				p.SetState(275)
				p.Match(EsterelParserT__50)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(276)

				var _x = p.Parallel()

				localctx.(*PresentContext).otherwise = _x
			}

		}
		{
			p.SetState(279)
			p.Match(EsterelParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(281)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__48 {
			{
				p.SetState(280)
				p.Match(EsterelParserT__48)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case EsterelParserT__51:
		localctx = NewIfContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(283)
			p.Match(EsterelParserT__51)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(284)
			p.Condition()
		}
		p.SetState(289)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == EsterelParserT__52 {
			{
				p.SetState(285)
				p.Match(EsterelParserT__52)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(286)
				p.Condition()
			}

			p.SetState(291)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(294)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__50 {
			{
				p.SetState(292)
				p.Match(EsterelParserT__50)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(293)
				p.Parallel()
			}

		}
		{
			p.SetState(296)
			p.Match(EsterelParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(298)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__51 {
			{
				p.SetState(297)
				p.Match(EsterelParserT__51)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case EsterelParserT__53:
		localctx = NewLoopContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(300)
			p.Match(EsterelParserT__53)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(301)
			p.Parallel()
		}
		p.SetState(308)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case EsterelParserT__2:
			{
				p.SetState(302)
				p.Match(EsterelParserT__2)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(304)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == EsterelParserT__53 {
				{
					p.SetState(303)
					p.Match(EsterelParserT__53)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

		case EsterelParserT__54:
			{
				p.SetState(306)
				p.Match(EsterelParserT__54)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(307)
				p.Delay()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case EsterelParserT__55, EsterelParserT__56:
		localctx = NewRepeatContext(p, localctx)
		p.EnterOuterAlt(localctx, 9)
		p.SetState(311)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__55 {
			{
				p.SetState(310)

				var _m = p.Match(EsterelParserT__55)

				localctx.(*RepeatContext).positive = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(313)
			p.Match(EsterelParserT__56)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(314)
			p.expression(0)
		}
		{
			p.SetState(315)
			p.Match(EsterelParserT__57)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(316)
			p.Parallel()
		}
		{
			p.SetState(317)
			p.Match(EsterelParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(319)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__56 {
			{
				p.SetState(318)
				p.Match(EsterelParserT__56)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case EsterelParserT__58, EsterelParserT__59:
		localctx = NewAbortContext(p, localctx)
		p.EnterOuterAlt(localctx, 10)
		p.SetState(322)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__58 {
			{
				p.SetState(321)

				var _m = p.Match(EsterelParserT__58)

				localctx.(*AbortContext).weak = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(324)
			p.Match(EsterelParserT__59)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(325)
			p.Parallel()
		}
		{
			p.SetState(326)
			p.Match(EsterelParserT__60)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(336)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 40, p.GetParserRuleContext()) {
		case 1:
			{
				p.SetState(327)
				p.Delay()
			}

		case 2:
			{
				p.SetState(328)
				p.Handlers()
			}
			{
				p.SetState(329)
				p.Match(EsterelParserT__2)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(334)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == EsterelParserT__58 || _la == EsterelParserT__59 {
				p.SetState(331)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if _la == EsterelParserT__58 {
					{
						p.SetState(330)
						p.Match(EsterelParserT__58)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}

				}
				{
					p.SetState(333)
					p.Match(EsterelParserT__59)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

		case antlr.ATNInvalidAltNumber:
			goto errorExit
		}

	case EsterelParserT__61:
		localctx = NewAwaitContext(p, localctx)
		p.EnterOuterAlt(localctx, 11)
		{
			p.SetState(338)
			p.Match(EsterelParserT__61)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(345)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 42, p.GetParserRuleContext()) {
		case 1:
			{
				p.SetState(339)
				p.Delay()
			}

		case 2:
			{
				p.SetState(340)
				p.Handlers()
			}
			{
				p.SetState(341)
				p.Match(EsterelParserT__2)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(343)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == EsterelParserT__61 {
				{
					p.SetState(342)
					p.Match(EsterelParserT__61)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

		case antlr.ATNInvalidAltNumber:
			goto errorExit
		}

	case EsterelParserT__62:
		localctx = NewEveryContext(p, localctx)
		p.EnterOuterAlt(localctx, 12)
		{
			p.SetState(347)
			p.Match(EsterelParserT__62)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(348)
			p.Delay()
		}
		{
			p.SetState(349)
			p.Match(EsterelParserT__63)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(350)
			p.Parallel()
		}
		{
			p.SetState(351)
			p.Match(EsterelParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(353)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__62 {
			{
				p.SetState(352)
				p.Match(EsterelParserT__62)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case EsterelParserT__64:
		localctx = NewSuspendContext(p, localctx)
		p.EnterOuterAlt(localctx, 13)
		{
			p.SetState(355)
			p.Match(EsterelParserT__64)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(356)
			p.Parallel()
		}
		{
			p.SetState(357)
			p.Match(EsterelParserT__60)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(358)
			p.Delay()
		}

	case EsterelParserT__63:
		localctx = NewDoContext(p, localctx)
		p.EnterOuterAlt(localctx, 14)
		{
			p.SetState(360)
			p.Match(EsterelParserT__63)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(361)

			var _x = p.Parallel()

			localctx.(*DoContext).body = _x
		}
		p.SetState(374)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case EsterelParserT__65:
			{
				p.SetState(362)

				var _m = p.Match(EsterelParserT__65)

				localctx.(*DoContext).upto = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(363)
				p.Delay()
			}

		case EsterelParserT__66:
			{
				p.SetState(364)
				p.Match(EsterelParserT__66)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(365)
				p.Delay()
			}
			p.SetState(372)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == EsterelParserT__67 {
				{
					p.SetState(366)
					p.Match(EsterelParserT__67)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(367)

					var _x = p.Parallel()

					localctx.(*DoContext).timeout = _x
				}
				{
					p.SetState(368)
					p.Match(EsterelParserT__2)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.SetState(370)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if _la == EsterelParserT__67 {
					{
						p.SetState(369)
						p.Match(EsterelParserT__67)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}

				}

			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case EsterelParserT__68:
		localctx = NewTrapContext(p, localctx)
		p.EnterOuterAlt(localctx, 15)
		{
			p.SetState(376)
			p.Match(EsterelParserT__68)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(377)
			p.Signals()
		}
		{
			p.SetState(378)
			p.Match(EsterelParserT__69)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(379)
			p.Parallel()
		}
		p.SetState(383)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == EsterelParserT__76 {
			{
				p.SetState(380)
				p.Handle()
			}

			p.SetState(385)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(386)
			p.Match(EsterelParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(388)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__68 {
			{
				p.SetState(387)
				p.Match(EsterelParserT__68)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case EsterelParserT__70:
		localctx = NewLocalContext(p, localctx)
		p.EnterOuterAlt(localctx, 16)
		{
			p.SetState(390)
			p.Match(EsterelParserT__70)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(391)
			p.Signals()
		}
		{
			p.SetState(392)
			p.Match(EsterelParserT__69)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(393)
			p.Parallel()
		}
		{
			p.SetState(394)
			p.Match(EsterelParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(396)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__70 {
			{
				p.SetState(395)
				p.Match(EsterelParserT__70)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case EsterelParserT__71:
		localctx = NewVarContext(p, localctx)
		p.EnterOuterAlt(localctx, 17)
		{
			p.SetState(398)
			p.Match(EsterelParserT__71)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(399)
			p.Group()
		}
		p.SetState(404)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == EsterelParserT__5 {
			{
				p.SetState(400)
				p.Match(EsterelParserT__5)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(401)
				p.Group()
			}

			p.SetState(406)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(407)
			p.Match(EsterelParserT__69)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(408)
			p.Parallel()
		}
		{
			p.SetState(409)
			p.Match(EsterelParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(411)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__71 {
			{
				p.SetState(410)
				p.Match(EsterelParserT__71)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case EsterelParserT__72, EsterelParserT__73:
		localctx = NewRunContext(p, localctx)
		p.EnterOuterAlt(localctx, 18)
		{
			p.SetState(413)
			_la = p.GetTokenStream().LA(1)

			if !(_la == EsterelParserT__72 || _la == EsterelParserT__73) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(414)
			p.Match(EsterelParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(417)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__28 {
			{
				p.SetState(415)
				p.Match(EsterelParserT__28)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(416)
				p.Match(EsterelParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(433)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__46 {
			{
				p.SetState(419)
				p.Match(EsterelParserT__46)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(420)
				p.Renamings()
			}
			p.SetState(425)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 53, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
			for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
				if _alt == 1 {
					{
						p.SetState(421)
						p.Match(EsterelParserT__6)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(422)
						p.Renamings()
					}

				}
				p.SetState(427)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 53, p.GetParserRuleContext())
				if p.HasError() {
					goto errorExit
				}
			}
			p.SetState(429)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == EsterelParserT__6 {
				{
					p.SetState(428)
					p.Match(EsterelParserT__6)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}
			{
				p.SetState(431)
				p.Match(EsterelParserT__47)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case EsterelParserT__74:
		localctx = NewExecContext(p, localctx)
		p.EnterOuterAlt(localctx, 19)
		{
			p.SetState(435)
			p.Match(EsterelParserT__74)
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

		switch p.GetTokenStream().LA(1) {
		case EsterelParserNAME:
			{
				p.SetState(436)
				p.Task()
			}

		case EsterelParserT__75:
			p.SetState(439)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = 1
			for ok := true; ok; ok = _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
				switch _alt {
				case 1:
					{
						p.SetState(437)
						p.Match(EsterelParserT__75)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(438)
						p.Task()
					}

				default:
					p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
					goto errorExit
				}

				p.SetState(441)
				p.GetErrorHandler().Sync(p)
				_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 56, p.GetParserRuleContext())
				if p.HasError() {
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		p.SetState(449)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 59, p.GetParserRuleContext()) == 1+1 {
			{
				p.SetState(445)
				p.Match(EsterelParserT__2)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(447)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == EsterelParserT__74 {
				{
					p.SetState(446)
					p.Match(EsterelParserT__74)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

		} else if p.HasError() { // JIM
			goto errorExit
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

// IConditionContext is an interface to support dynamic dispatch.
type IConditionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expression() IExpressionContext
	Parallel() IParallelContext

	// IsConditionContext differentiates from other interfaces.
	IsConditionContext()
}

type ConditionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyConditionContext() *ConditionContext {
	var p = new(ConditionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_condition
	return p
}

func InitEmptyConditionContext(p *ConditionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_condition
}

func (*ConditionContext) IsConditionContext() {}

func NewConditionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ConditionContext {
	var p = new(ConditionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_condition

	return p
}

func (s *ConditionContext) GetParser() antlr.Parser { return s.parser }

func (s *ConditionContext) Expression() IExpressionContext {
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

func (s *ConditionContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

func (s *ConditionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConditionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Condition() (localctx IConditionContext) {
	localctx = NewConditionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, EsterelParserRULE_condition)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(453)
		p.expression(0)
	}
	p.SetState(456)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == EsterelParserT__49 {
		{
			p.SetState(454)
			p.Match(EsterelParserT__49)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(455)
			p.Parallel()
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

// IHandlersContext is an interface to support dynamic dispatch.
type IHandlersContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Delay() IDelayContext
	Parallel() IParallelContext
	AllBranch() []IBranchContext
	Branch(i int) IBranchContext

	// IsHandlersContext differentiates from other interfaces.
	IsHandlersContext()
}

type HandlersContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyHandlersContext() *HandlersContext {
	var p = new(HandlersContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_handlers
	return p
}

func InitEmptyHandlersContext(p *HandlersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_handlers
}

func (*HandlersContext) IsHandlersContext() {}

func NewHandlersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *HandlersContext {
	var p = new(HandlersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_handlers

	return p
}

func (s *HandlersContext) GetParser() antlr.Parser { return s.parser }

func (s *HandlersContext) Delay() IDelayContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDelayContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDelayContext)
}

func (s *HandlersContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

func (s *HandlersContext) AllBranch() []IBranchContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBranchContext); ok {
			len++
		}
	}

	tst := make([]IBranchContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBranchContext); ok {
			tst[i] = t.(IBranchContext)
			i++
		}
	}

	return tst
}

func (s *HandlersContext) Branch(i int) IBranchContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBranchContext); ok {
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

	return t.(IBranchContext)
}

func (s *HandlersContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *HandlersContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Handlers() (localctx IHandlersContext) {
	localctx = NewHandlersContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, EsterelParserRULE_handlers)
	var _la int

	p.SetState(467)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case EsterelParserT__19, EsterelParserT__26, EsterelParserT__32, EsterelParserT__46, EsterelParserT__77, EsterelParserT__78, EsterelParserT__79, EsterelParserT__80, EsterelParserT__81, EsterelParserT__82, EsterelParserT__83, EsterelParserNAME, EsterelParserINTEGER, EsterelParserFLOAT, EsterelParserDOUBLE, EsterelParserSTRING:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(458)
			p.Delay()
		}
		{
			p.SetState(459)
			p.Match(EsterelParserT__63)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(460)
			p.Parallel()
		}

	case EsterelParserT__75:
		p.EnterOuterAlt(localctx, 2)
		p.SetState(463)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == EsterelParserT__75 {
			{
				p.SetState(462)
				p.Branch()
			}

			p.SetState(465)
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

// IBranchContext is an interface to support dynamic dispatch.
type IBranchContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Delay() IDelayContext
	Parallel() IParallelContext

	// IsBranchContext differentiates from other interfaces.
	IsBranchContext()
}

type BranchContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBranchContext() *BranchContext {
	var p = new(BranchContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_branch
	return p
}

func InitEmptyBranchContext(p *BranchContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_branch
}

func (*BranchContext) IsBranchContext() {}

func NewBranchContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BranchContext {
	var p = new(BranchContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_branch

	return p
}

func (s *BranchContext) GetParser() antlr.Parser { return s.parser }

func (s *BranchContext) Delay() IDelayContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDelayContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDelayContext)
}

func (s *BranchContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

func (s *BranchContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BranchContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Branch() (localctx IBranchContext) {
	localctx = NewBranchContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, EsterelParserRULE_branch)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(469)
		p.Match(EsterelParserT__75)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(470)
		p.Delay()
	}
	p.SetState(473)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == EsterelParserT__63 {
		{
			p.SetState(471)
			p.Match(EsterelParserT__63)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(472)
			p.Parallel()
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

// IHandleContext is an interface to support dynamic dispatch.
type IHandleContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expression() IExpressionContext
	Parallel() IParallelContext

	// IsHandleContext differentiates from other interfaces.
	IsHandleContext()
}

type HandleContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyHandleContext() *HandleContext {
	var p = new(HandleContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_handle
	return p
}

func InitEmptyHandleContext(p *HandleContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_handle
}

func (*HandleContext) IsHandleContext() {}

func NewHandleContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *HandleContext {
	var p = new(HandleContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_handle

	return p
}

func (s *HandleContext) GetParser() antlr.Parser { return s.parser }

func (s *HandleContext) Expression() IExpressionContext {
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

func (s *HandleContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

func (s *HandleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *HandleContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Handle() (localctx IHandleContext) {
	localctx = NewHandleContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, EsterelParserRULE_handle)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(475)
		p.Match(EsterelParserT__76)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(476)
		p.expression(0)
	}
	{
		p.SetState(477)
		p.Match(EsterelParserT__63)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(478)
		p.Parallel()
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

// ITaskContext is an interface to support dynamic dispatch.
type ITaskContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	Names() INamesContext
	Arguments() IArgumentsContext
	Parallel() IParallelContext

	// IsTaskContext differentiates from other interfaces.
	IsTaskContext()
}

type TaskContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTaskContext() *TaskContext {
	var p = new(TaskContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_task
	return p
}

func InitEmptyTaskContext(p *TaskContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_task
}

func (*TaskContext) IsTaskContext() {}

func NewTaskContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TaskContext {
	var p = new(TaskContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_task

	return p
}

func (s *TaskContext) GetParser() antlr.Parser { return s.parser }

func (s *TaskContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(EsterelParserNAME)
}

func (s *TaskContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, i)
}

func (s *TaskContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *TaskContext) Arguments() IArgumentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

func (s *TaskContext) Parallel() IParallelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParallelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParallelContext)
}

func (s *TaskContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TaskContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Task() (localctx ITaskContext) {
	localctx = NewTaskContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, EsterelParserRULE_task)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(480)
		p.Match(EsterelParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(481)
		p.Names()
	}
	{
		p.SetState(482)
		p.Arguments()
	}
	{
		p.SetState(483)
		p.Match(EsterelParserT__15)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(484)
		p.Match(EsterelParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(487)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == EsterelParserT__63 {
		{
			p.SetState(485)
			p.Match(EsterelParserT__63)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(486)
			p.Parallel()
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

// IDelayContext is an interface to support dynamic dispatch.
type IDelayContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetImmediate returns the immediate token.
	GetImmediate() antlr.Token

	// SetImmediate sets the immediate token.
	SetImmediate(antlr.Token)

	// Getter signatures
	Expression() IExpressionContext
	Event() IEventContext

	// IsDelayContext differentiates from other interfaces.
	IsDelayContext()
}

type DelayContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	immediate antlr.Token
}

func NewEmptyDelayContext() *DelayContext {
	var p = new(DelayContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_delay
	return p
}

func InitEmptyDelayContext(p *DelayContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_delay
}

func (*DelayContext) IsDelayContext() {}

func NewDelayContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DelayContext {
	var p = new(DelayContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_delay

	return p
}

func (s *DelayContext) GetParser() antlr.Parser { return s.parser }

func (s *DelayContext) GetImmediate() antlr.Token { return s.immediate }

func (s *DelayContext) SetImmediate(v antlr.Token) { s.immediate = v }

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

func (s *DelayContext) Event() IEventContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEventContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEventContext)
}

func (s *DelayContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DelayContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Delay() (localctx IDelayContext) {
	localctx = NewDelayContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, EsterelParserRULE_delay)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(490)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == EsterelParserT__77 {
		{
			p.SetState(489)

			var _m = p.Match(EsterelParserT__77)

			localctx.(*DelayContext).immediate = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(492)
		p.expression(0)
	}
	p.SetState(494)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64((_la-47)) & ^0x3f) == 0 && ((int64(1)<<(_la-47))&287762808833) != 0 {
		{
			p.SetState(493)
			p.Event()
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

// IEventContext is an interface to support dynamic dispatch.
type IEventContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetTick returns the tick token.
	GetTick() antlr.Token

	// GetPre returns the pre token.
	GetPre() antlr.Token

	// SetTick sets the tick token.
	SetTick(antlr.Token)

	// SetPre sets the pre token.
	SetPre(antlr.Token)

	// Getter signatures
	NAME() antlr.TerminalNode
	Expression() IExpressionContext

	// IsEventContext differentiates from other interfaces.
	IsEventContext()
}

type EventContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	tick   antlr.Token
	pre    antlr.Token
}

func NewEmptyEventContext() *EventContext {
	var p = new(EventContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_event
	return p
}

func InitEmptyEventContext(p *EventContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_event
}

func (*EventContext) IsEventContext() {}

func NewEventContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EventContext {
	var p = new(EventContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_event

	return p
}

func (s *EventContext) GetParser() antlr.Parser { return s.parser }

func (s *EventContext) GetTick() antlr.Token { return s.tick }

func (s *EventContext) GetPre() antlr.Token { return s.pre }

func (s *EventContext) SetTick(v antlr.Token) { s.tick = v }

func (s *EventContext) SetPre(v antlr.Token) { s.pre = v }

func (s *EventContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *EventContext) Expression() IExpressionContext {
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

func (s *EventContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EventContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Event() (localctx IEventContext) {
	localctx = NewEventContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, EsterelParserRULE_event)
	p.SetState(507)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case EsterelParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(496)
			p.Match(EsterelParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__78:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(497)

			var _m = p.Match(EsterelParserT__78)

			localctx.(*EventContext).tick = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__46:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(498)
			p.Match(EsterelParserT__46)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(499)
			p.expression(0)
		}
		{
			p.SetState(500)
			p.Match(EsterelParserT__47)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__79:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(502)

			var _m = p.Match(EsterelParserT__79)

			localctx.(*EventContext).pre = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(503)
			p.Match(EsterelParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(504)
			p.expression(0)
		}
		{
			p.SetState(505)
			p.Match(EsterelParserT__20)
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

// IRenamingsContext is an interface to support dynamic dispatch.
type IRenamingsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// Getter signatures
	AllRenaming() []IRenamingContext
	Renaming(i int) IRenamingContext

	// IsRenamingsContext differentiates from other interfaces.
	IsRenamingsContext()
}

type RenamingsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	kind   antlr.Token
}

func NewEmptyRenamingsContext() *RenamingsContext {
	var p = new(RenamingsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_renamings
	return p
}

func InitEmptyRenamingsContext(p *RenamingsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_renamings
}

func (*RenamingsContext) IsRenamingsContext() {}

func NewRenamingsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RenamingsContext {
	var p = new(RenamingsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_renamings

	return p
}

func (s *RenamingsContext) GetParser() antlr.Parser { return s.parser }

func (s *RenamingsContext) GetKind() antlr.Token { return s.kind }

func (s *RenamingsContext) SetKind(v antlr.Token) { s.kind = v }

func (s *RenamingsContext) AllRenaming() []IRenamingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IRenamingContext); ok {
			len++
		}
	}

	tst := make([]IRenamingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IRenamingContext); ok {
			tst[i] = t.(IRenamingContext)
			i++
		}
	}

	return tst
}

func (s *RenamingsContext) Renaming(i int) IRenamingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IRenamingContext); ok {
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

	return t.(IRenamingContext)
}

func (s *RenamingsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RenamingsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Renamings() (localctx IRenamingsContext) {
	localctx = NewRenamingsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, EsterelParserRULE_renamings)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(509)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*RenamingsContext).kind = _lt

		_la = p.GetTokenStream().LA(1)

		if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3872) != 0) || _la == EsterelParserT__70) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*RenamingsContext).kind = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(510)
		p.Renaming()
	}
	p.SetState(515)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == EsterelParserT__5 {
		{
			p.SetState(511)
			p.Match(EsterelParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(512)
			p.Renaming()
		}

		p.SetState(517)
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

// IRenamingContext is an interface to support dynamic dispatch.
type IRenamingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetTick returns the tick token.
	GetTick() antlr.Token

	// GetSign returns the sign token.
	GetSign() antlr.Token

	// SetTick sets the tick token.
	SetTick(antlr.Token)

	// SetSign sets the sign token.
	SetSign(antlr.Token)

	// Getter signatures
	NAME() antlr.TerminalNode
	Operator() IOperatorContext
	Literal() ILiteralContext

	// IsRenamingContext differentiates from other interfaces.
	IsRenamingContext()
}

type RenamingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	tick   antlr.Token
	sign   antlr.Token
}

func NewEmptyRenamingContext() *RenamingContext {
	var p = new(RenamingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_renaming
	return p
}

func InitEmptyRenamingContext(p *RenamingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_renaming
}

func (*RenamingContext) IsRenamingContext() {}

func NewRenamingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *RenamingContext {
	var p = new(RenamingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_renaming

	return p
}

func (s *RenamingContext) GetParser() antlr.Parser { return s.parser }

func (s *RenamingContext) GetTick() antlr.Token { return s.tick }

func (s *RenamingContext) GetSign() antlr.Token { return s.sign }

func (s *RenamingContext) SetTick(v antlr.Token) { s.tick = v }

func (s *RenamingContext) SetSign(v antlr.Token) { s.sign = v }

func (s *RenamingContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *RenamingContext) Operator() IOperatorContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperatorContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperatorContext)
}

func (s *RenamingContext) Literal() ILiteralContext {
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

func (s *RenamingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RenamingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Renaming() (localctx IRenamingContext) {
	localctx = NewRenamingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, EsterelParserRULE_renaming)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(524)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 71, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(518)
			p.Operator()
		}

	case 2:
		{
			p.SetState(519)

			var _m = p.Match(EsterelParserT__78)

			localctx.(*RenamingContext).tick = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 3:
		p.SetState(521)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == EsterelParserT__25 || _la == EsterelParserT__26 {
			{
				p.SetState(520)

				var _lt = p.GetTokenStream().LT(1)

				localctx.(*RenamingContext).sign = _lt

				_la = p.GetTokenStream().LA(1)

				if !(_la == EsterelParserT__25 || _la == EsterelParserT__26) {
					var _ri = p.GetErrorHandler().RecoverInline(p)

					localctx.(*RenamingContext).sign = _ri
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		}
		{
			p.SetState(523)
			p.Literal()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	{
		p.SetState(526)
		p.Match(EsterelParserT__28)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(527)
		p.Match(EsterelParserNAME)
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

// IArgumentsContext is an interface to support dynamic dispatch.
type IArgumentsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext

	// IsArgumentsContext differentiates from other interfaces.
	IsArgumentsContext()
}

type ArgumentsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyArgumentsContext() *ArgumentsContext {
	var p = new(ArgumentsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_arguments
	return p
}

func InitEmptyArgumentsContext(p *ArgumentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_arguments
}

func (*ArgumentsContext) IsArgumentsContext() {}

func NewArgumentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentsContext {
	var p = new(ArgumentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_arguments

	return p
}

func (s *ArgumentsContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentsContext) AllExpression() []IExpressionContext {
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

func (s *ArgumentsContext) Expression(i int) IExpressionContext {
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

func (s *ArgumentsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Arguments() (localctx IArgumentsContext) {
	localctx = NewArgumentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, EsterelParserRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(529)
		p.Match(EsterelParserT__19)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(538)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&140746213556224) != 0) || ((int64((_la-79)) & ^0x3f) == 0 && ((int64(1)<<(_la-79))&2047) != 0) {
		{
			p.SetState(530)
			p.expression(0)
		}
		p.SetState(535)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == EsterelParserT__5 {
			{
				p.SetState(531)
				p.Match(EsterelParserT__5)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(532)
				p.expression(0)
			}

			p.SetState(537)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(540)
		p.Match(EsterelParserT__20)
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

// ILiteralContext is an interface to support dynamic dispatch.
type ILiteralContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	INTEGER() antlr.TerminalNode
	FLOAT() antlr.TerminalNode
	DOUBLE() antlr.TerminalNode
	STRING() antlr.TerminalNode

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
	p.RuleIndex = EsterelParserRULE_literal
	return p
}

func InitEmptyLiteralContext(p *LiteralContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_literal
}

func (*LiteralContext) IsLiteralContext() {}

func NewLiteralContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LiteralContext {
	var p = new(LiteralContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_literal

	return p
}

func (s *LiteralContext) GetParser() antlr.Parser { return s.parser }

func (s *LiteralContext) INTEGER() antlr.TerminalNode {
	return s.GetToken(EsterelParserINTEGER, 0)
}

func (s *LiteralContext) FLOAT() antlr.TerminalNode {
	return s.GetToken(EsterelParserFLOAT, 0)
}

func (s *LiteralContext) DOUBLE() antlr.TerminalNode {
	return s.GetToken(EsterelParserDOUBLE, 0)
}

func (s *LiteralContext) STRING() antlr.TerminalNode {
	return s.GetToken(EsterelParserSTRING, 0)
}

func (s *LiteralContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LiteralContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *EsterelParser) Literal() (localctx ILiteralContext) {
	localctx = NewLiteralContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, EsterelParserRULE_literal)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(542)
		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-81)) & ^0x3f) == 0 && ((int64(1)<<(_la-81))&483) != 0) {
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
	p.RuleIndex = EsterelParserRULE_expression
	return p
}

func InitEmptyExpressionContext(p *ExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = EsterelParserRULE_expression
}

func (*ExpressionContext) IsExpressionContext() {}

func NewExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionContext {
	var p = new(ExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = EsterelParserRULE_expression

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

type PreContext struct {
	ExpressionContext
}

func NewPreContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PreContext {
	var p = new(PreContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *PreContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PreContext) Expression() IExpressionContext {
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

type NameContext struct {
	ExpressionContext
}

func NewNameContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *NameContext {
	var p = new(NameContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

func (s *NameContext) Arguments() IArgumentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

type TickContext struct {
	ExpressionContext
}

func NewTickContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TickContext {
	var p = new(TickContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *TickContext) GetRuleContext() antlr.RuleContext {
	return s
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

type ValueContext struct {
	ExpressionContext
	op antlr.Token
}

func NewValueContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ValueContext {
	var p = new(ValueContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *ValueContext) GetOp() antlr.Token { return s.op }

func (s *ValueContext) SetOp(v antlr.Token) { s.op = v }

func (s *ValueContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ValueContext) NAME() antlr.TerminalNode {
	return s.GetToken(EsterelParserNAME, 0)
}

type NestedContext struct {
	ExpressionContext
}

func NewNestedContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *NestedContext {
	var p = new(NestedContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *NestedContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NestedContext) Expression() IExpressionContext {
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

func (p *EsterelParser) Expression() (localctx IExpressionContext) {
	return p.expression(0)
}

func (p *EsterelParser) expression(_p int) (localctx IExpressionContext) {
	var _parentctx antlr.ParserRuleContext = p.GetParserRuleContext()

	_parentState := p.GetState()
	localctx = NewExpressionContext(p, p.GetParserRuleContext(), _parentState)
	var _prevctx IExpressionContext = localctx
	var _ antlr.ParserRuleContext = _prevctx // TODO: To prevent unused variable warning.
	_startState := 54
	p.EnterRecursionRule(localctx, 54, EsterelParserRULE_expression, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(572)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case EsterelParserT__80, EsterelParserT__81, EsterelParserINTEGER, EsterelParserFLOAT, EsterelParserDOUBLE, EsterelParserSTRING:
		localctx = NewConstantContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx

		{
			p.SetState(545)
			p.Literal()
		}

	case EsterelParserNAME:
		localctx = NewNameContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(546)
			p.Match(EsterelParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(548)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 74, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(547)
				p.Arguments()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case EsterelParserT__78:
		localctx = NewTickContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(550)
			p.Match(EsterelParserT__78)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__82, EsterelParserT__83:
		localctx = NewValueContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(551)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*ValueContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == EsterelParserT__82 || _la == EsterelParserT__83) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*ValueContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(552)
			p.Match(EsterelParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__79:
		localctx = NewPreContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(553)
			p.Match(EsterelParserT__79)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(554)
			p.Match(EsterelParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(555)
			p.expression(0)
		}
		{
			p.SetState(556)
			p.Match(EsterelParserT__20)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case EsterelParserT__19, EsterelParserT__46:
		localctx = NewNestedContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		p.SetState(566)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case EsterelParserT__19:
			{
				p.SetState(558)
				p.Match(EsterelParserT__19)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(559)
				p.expression(0)
			}
			{
				p.SetState(560)
				p.Match(EsterelParserT__20)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case EsterelParserT__46:
			{
				p.SetState(562)
				p.Match(EsterelParserT__46)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(563)
				p.expression(0)
			}
			{
				p.SetState(564)
				p.Match(EsterelParserT__47)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case EsterelParserT__26:
		localctx = NewUnaryContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(568)

			var _m = p.Match(EsterelParserT__26)

			localctx.(*UnaryContext).op = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(569)
			p.expression(7)
		}

	case EsterelParserT__32:
		localctx = NewUnaryContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(570)

			var _m = p.Match(EsterelParserT__32)

			localctx.(*UnaryContext).op = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(571)
			p.expression(3)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(591)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 78, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(589)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 77, p.GetParserRuleContext()) {
			case 1:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, EsterelParserRULE_expression)
				p.SetState(574)

				if !(p.Precpred(p.GetParserRuleContext(), 6)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 6)", ""))
					goto errorExit
				}
				{
					p.SetState(575)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1879048192) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(576)
					p.expression(7)
				}

			case 2:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, EsterelParserRULE_expression)
				p.SetState(577)

				if !(p.Precpred(p.GetParserRuleContext(), 5)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 5)", ""))
					goto errorExit
				}
				{
					p.SetState(578)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == EsterelParserT__25 || _la == EsterelParserT__26) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(579)
					p.expression(6)
				}

			case 3:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, EsterelParserRULE_expression)
				p.SetState(580)

				if !(p.Precpred(p.GetParserRuleContext(), 4)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 4)", ""))
					goto errorExit
				}
				{
					p.SetState(581)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&532576206848) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(582)
					p.expression(5)
				}

			case 4:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, EsterelParserRULE_expression)
				p.SetState(583)

				if !(p.Precpred(p.GetParserRuleContext(), 2)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 2)", ""))
					goto errorExit
				}
				{
					p.SetState(584)

					var _m = p.Match(EsterelParserT__30)

					localctx.(*BinaryContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(585)
					p.expression(3)
				}

			case 5:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, EsterelParserRULE_expression)
				p.SetState(586)

				if !(p.Precpred(p.GetParserRuleContext(), 1)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 1)", ""))
					goto errorExit
				}
				{
					p.SetState(587)

					var _m = p.Match(EsterelParserT__31)

					localctx.(*BinaryContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(588)
					p.expression(2)
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(593)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 78, p.GetParserRuleContext())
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

func (p *EsterelParser) Sempred(localctx antlr.RuleContext, ruleIndex, predIndex int) bool {
	switch ruleIndex {
	case 27:
		var t *ExpressionContext = nil
		if localctx != nil {
			t = localctx.(*ExpressionContext)
		}
		return p.Expression_Sempred(t, predIndex)

	default:
		panic("No predicate with index: " + fmt.Sprint(ruleIndex))
	}
}

func (p *EsterelParser) Expression_Sempred(localctx antlr.RuleContext, predIndex int) bool {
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
