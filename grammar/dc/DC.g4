// DC, which refers to everything by index, and DC+, which uses names.
// docs/format.md gives the meaning.
grammar DC;

file : header (pack+ | declaration*) EOF;
header : pragma* settings?;
settings : OPTIONS name* ';';
pack : PACKAGE name attribute* pragma* declaration* ENDPACKAGE pragma*;

declaration
  : TYPES count? typeEntry* END pragma*
  | CONSTANTS count? flow* END pragma*
  | FUNCTIONS count? function* END pragma*
  | PROCEDURES count? procedure* END pragma*
  | IMPORTS count? importEntry* END pragma*
  | NODES count? (numberedNode | namedNode)* END pragma*
  | namedNode
  ;

typeEntry : index? name (enumeration | structure | typeName)? ';' pragma*;
enumeration : ENUM name (',' name)*;
structure : STRUCT name typeName (',' name typeName)*;
function : index name typeList ':' typeName attribute* ';' pragma*;
procedure : index name typeList typeList attribute* ';' pragma*;
importEntry : name ('=' name)? FROM name ';' pragma*;

numberedNode : index name pragma* FLOWS count (table | pragma)*;
namedNode : (NODE | FUNCTION | PROCEDURE | CONSTANT) name attribute* (table | pragma)*;

table
  : (INFLOWS | OUTFLOWS | LOCFLOWS) count? flow* END
  | (CLOCKS | EXPRESSIONS) count? binding* END
  | (DEFINITIONS | ASSERTED) count? definition* END
  | CONSTRAINTS count? constraint* END
  | DEPENDENCES count? dependence* END
  | ASSERTIONS count? assertion* END
  ;

flow : index? name typeName attribute* ';' pragma*;
binding : name expr ';' pragma*;
definition : index? action attribute* ';' pragma*;
action
  : (EQU | MEMO | DEFAULT) reference expr
  | (CALL | PROCCALL) reference exprList referenceList
  | STOP expr
  ;
constraint : ASSUME? expr '=' expr ';' pragma*;
dependence : index? reference DEPENDS reference (',' reference)* attribute* ';' pragma*;
assertion : (ASSUME | REQUIRE | PROVE) expr attribute* ';' pragma*;

attribute
  : (AT | VALUE | RESET | ROLE | DONE | COUNT | CARRIED | TEXT | FROM | MAIN) expr
  | SAFE | UNSAFE | CLOCKED | TOTAL | PRIVATE | EXTERNAL | PURE
  ;

expr
  : (NAME | INTEGER | NUMBER | STRING | PREDEFINED | CONSTANT_NAME) ('<' typeName '>')? ('(' (expr (',' expr)*)? CLOSE)?
  | CARET reference
  ;
exprList : '(' (expr (',' expr)*)? CLOSE;
referenceList : '(' (reference (',' reference)*)? CLOSE;

typeName : (NAME | INTEGER | PREDEFINED) capacity? (CARET count)*;
capacity : '(' count CLOSE;
typeList : '(' (typeName (',' typeName)*)? CLOSE;

reference : NAME | INTEGER;
name : NAME;
index : INDEX;
count : INTEGER;
pragma : PRAGMA;

ASSERTED : 'asserted:';
ASSERTIONS : 'assertions:';
ASSUME : 'assume:';
AT : 'at:';
CALL : 'call:';
CARRIED : 'carried:';
CLOCKED : 'clocked:';
CLOCKS : 'clocks:';
CONSTANT : 'constant:';
CONSTANTS : 'constants:';
CONSTRAINTS : 'constraints:';
COUNT : 'count:';
DEFAULT : 'default:';
DEFINITIONS : 'definitions:';
DEPENDENCES : 'dependences:';
DEPENDS : 'depends:';
DONE : 'done:';
END : 'end:';
ENDPACKAGE : 'endpackage:';
ENUM : 'enum:';
EQU : 'equ:';
EXPRESSIONS : 'expressions:';
EXTERNAL : 'external:';
FLOWS : 'flows:';
FROM : 'from:';
FUNCTION : 'function:';
FUNCTIONS : 'functions:';
IMPORTS : 'imports:';
INFLOWS : 'inflows:';
LOCFLOWS : 'locflows:';
MAIN : 'main:';
MEMO : 'memo:';
NODE : 'node:';
NODES : 'nodes:';
OPTIONS : 'options:';
OUTFLOWS : 'outflows:';
PACKAGE : 'package:';
PRIVATE : 'private:';
PROCCALL : 'proccall:';
PROCEDURE : 'procedure:';
PROCEDURES : 'procedures:';
PROVE : 'prove:';
PURE : 'pure:';
REQUIRE : 'require:';
RESET : 'reset:';
ROLE : 'role:';
SAFE : 'safe:';
STOP : 'stop:';
STRUCT : 'struct:';
TEXT : 'text:';
TOTAL : 'total:';
TYPES : 'types:';
UNSAFE : 'unsafe:';
VALUE : 'value:';
// No rule takes this token: it keeps an unknown keyword whole in the error.
UNKNOWN_KEYWORD : [a-z]+ ':';

CARET : '^';
CLOSE : ')';
INDEX : Digits [ \t]* ':';
INTEGER : Digits;
NUMBER : '#'? '-'? Digits ('.' [0-9]*)? ([eE] [+-]? Digits)? 'f'? | '#' '-'? 'inf' | '#nan' ('.' [0-9a-f]+)?;
PREDEFINED : '$' Digits;
CONSTANT_NAME : '@' ('$'? Digits | Name);
NAME : Name;
STRING : '"' (~["\\\r\n] | '\\' ~[\r\n])* '"';
PRAGMA : '%' ~'%'* '%';
SPACE : [ \t\r\n\f\u00A0]+ -> skip;
COMMENT : '--' ~[\r\n]* -> skip;

fragment Digits : [0-9]+;
fragment Name : ([A-Za-z_] [A-Za-z0-9_.]* | '\'' (~['\\\r\n] | '\\' ~[\r\n])* '\'') Suffix? | Suffix;
fragment Suffix : '~' [A-Za-z0-9_]+;
