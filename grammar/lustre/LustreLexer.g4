// The words of every Lustre dialect that dcc reads.
lexer grammar LustreLexer;

// Reserved in every dialect.
AND: 'and'; ASSERT: 'assert'; BOOL: 'bool'; CONST: 'const'; DIV: 'div'; ELSE: 'else'; FALSE: 'false';
FUNCTION: 'function'; IF: 'if'; INT: 'int'; LET: 'let'; MOD: 'mod'; NODE: 'node'; NOT: 'not'; OR: 'or'; PRE: 'pre';
REAL: 'real'; RETURNS: 'returns'; TEL: 'tel'; THEN: 'then'; TRUE: 'true'; TYPE: 'type'; VAR: 'var'; WITH: 'with';
XOR: 'xor';

// Keywords of some dialect, which the parser also takes as names.
ACTIVATE: 'activate'; ASSUME: 'assume'; AUTOMATON: 'automaton'; BODY: 'body'; CHECK: 'check'; CLOCK: 'clock';
CON: 'con'; CONTRACT: 'contract'; CURRENT: 'current'; DEFAULT: 'default'; ELSIF: 'elsif'; END: 'end';
ENSURE: 'ensure'; ENUM: 'enum'; EVERY: 'every'; EXTERN: 'extern'; FBY: 'fby'; FI: 'fi'; FRAME: 'frame';
GUARANTEE: 'guarantee'; IMPORT_WORD: 'import'; IMPORTED: 'imported'; INCLUDE: 'include'; INITIAL: 'initial';
INVARIANT: 'invariant'; IS: 'is'; LAST: 'last'; LSH: 'lsh'; MERGE: 'merge'; MODE_WORD: 'mode'; MODEL: 'model'; NEEDS: 'needs';
NOC: 'noc'; OF: 'of'; OPAQUE: 'opaque'; PACKAGE: 'package'; PARAM: 'param'; PROVIDED: 'provided';
PROVIDES: 'provides'; REACHABLE: 'reachable'; REQUIRE: 'require'; RESTART: 'restart'; RESUME: 'resume'; RSH: 'rsh';
STATE: 'state'; STEP: 'step'; STRUCT: 'struct'; SUBRANGE: 'subrange'; TRANSPARENT: 'transparent'; UNLESS: 'unless';
UNSAFE: 'unsafe'; UNTIL: 'until'; USES: 'uses'; WEAKLY: 'weakly'; WHEN: 'when'; WHENNOT: 'whennot';
OPEN_LIBRARY: '#open';
MACHINE_TYPE: 'u'? 'int' ('8' | '16' | '32' | '64');

ARROW: '->'; IMPLIES: '=>'; ASSIGN: ':='; RANGE: '..'; OPEN_STATIC: '<<'; CLOSE_STATIC: '>>'; LESS_EQUAL: '<=';
GREATER_EQUAL: '>='; NOT_EQUAL: '<>'; LESS: '<'; GREATER: '>'; EQUAL: '='; PLUS: '+'; MINUS: '-'; POWER: '**';
STAR: '*'; SLASH: '/'; HAT: '^'; BAR: '|'; BIT_AND: '&&'; BIT_OR: '||'; BIT_NOT: '!'; SHARP: '#'; AT: '@';
DOT: '.'; PROJECT: '.%'; COMMA: ','; COLON: ':'; SEMICOLON: ';'; OPEN: '('; CLOSE: ')'; OPEN_BRACKET: '[';
CLOSE_BRACKET: ']'; OPEN_BRACE: '{'; CLOSE_BRACE: '}'; OPEN_TUPLE: '\'(';

NAME: Word;
QUALIFIED_NAME: Word '::' Word;
MODE_NAME: ('::' Word)+;
INTEGER: Digits | Hexadecimal;
// `1.` is a real, but not in `1..3`.
DECIMAL
    : Digits '.' {p.GetInputStream().LA(1) != '.'}? Digits? Exponent?
    | '.' Digits Exponent?
    | Digits Exponent
    | Hexadecimal ('.' [0-9a-fA-F]*)? [pP] [+-]? Digits
    ;
STRING: '"' ~["\r\n]* '"';

// Some comments are statements. Their openings are longer than those of plain comments, so they win.
PROPERTY: ('--' | '(*' | '/*') [%!] 'PROPERTY';
MAIN: ('--' | '(*' | '/*') [%!] 'MAIN';
CONTRACT_COMMENT: ('(*' | '/*') '@contract';
END_OF_COMMENT: '*)' | '*/';

LINE_COMMENT: ('--' ([%!] Word)? | '//') -> more, mode(InLine);
ROUND_COMMENT: '(*' ([%!@] Word)? -> more, mode(InRound);
SLASH_COMMENT: '/*' ([%!@] Word)? -> more, mode(InSlash);
PRAGMA: '%' [ \t]* Word [ \t]* ':' ~[%\r\n]* '%' -> skip;
SPACE: [ \t\r\n\f\u00A0]+ -> skip;

fragment Word: [a-zA-Z_~] [a-zA-Z_0-9~!']*;
fragment Digits: [0-9]+;
fragment Hexadecimal: '0' [xX] [0-9a-fA-F]+;
fragment Exponent: [eE] [+-]? Digits;

mode InLine;
REST_OF_LINE: ~[\r\n]* ([\r\n] | EOF) -> skip, mode(DEFAULT_MODE);

mode InRound;
REST_OF_ROUND: .*? '*)' -> skip, mode(DEFAULT_MODE);
UNCLOSED_COMMENT: EOF;

mode InSlash;
REST_OF_SLASH: .*? '*/' -> skip, mode(DEFAULT_MODE);
UNCLOSED_SLASH: EOF -> type(UNCLOSED_COMMENT);
