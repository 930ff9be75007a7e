// Dataflow graphs. docs/flow-language.md is the manual.
grammar Flow;

file: declaration* EOF;

declaration: actor | graph | pipeline | splitJoin | feedback;

actor: 'actor' name ins=ports '->' outs=ports property* ';';
property
    : stateless='stateless'
    | 'time' rates ('on' processor=name)?
    | 'runs' body=name
    ;
ports: '(' (port (',' port)*)? ')';
port: id=name ':' kind=name ('[' rates ']')? ('peek' peek=INTEGER)? ('bytes' bytes=INTEGER)?;
rates: run (',' run)*;
run: INTEGER ('*' INTEGER)?;

graph: 'graph' name ins=ports '->' outs=ports ('depth' INTEGER)? '{' statement* '}';
statement: (name (',' name)* '=')? expression ';';

pipeline: 'pipeline' name '{' stage+ '}';
splitJoin: 'splitjoin' name '{' 'split' ('duplicate' | split=rates) ';' stage+ 'join' join=rates ';' '}';
feedback
    : 'feedback' name '{' 'join' join=rates ';' 'body' stage 'split' ('duplicate' | split=rates) ';' ('loop' stage)?
      ('delay' initial (',' initial)* ';')? '}'
    ;
stage: name ';';

expression
    : '(' expression ')'                                             # group
    | literal                                                        # constant
    | 'delay' '(' expression (',' initial)+ ')' ('every' name)?       # delay
    | 'capacity' '(' expression ',' INTEGER ')'                      # capacity
    | name (open='(' (expression (',' expression)*)? ')')?           # use
    | op='-' expression                                              # unary
    | expression op=('*' | '/' | '%') expression                     # binary
    | expression op=('+' | '-') expression                           # binary
    | expression op=('==' | '!=' | '<' | '<=' | '>' | '>=') expression # binary
    | op='not' expression                                            # unary
    | expression op='and' expression                                 # binary
    | expression op=('or' | 'xor') expression                        # binary
    ;
initial: (INTEGER '*')? minus='-'? literal;
literal: INTEGER | REAL | 'true' | 'false' | 'inf';

name: NAME | 'time' | 'on' | 'runs' | 'peek' | 'bytes' | 'depth' | 'body' | 'loop' | 'stateless' | 'duplicate';

NAME: [\p{L}_] [\p{L}\p{N}_]*;
INTEGER: [0-9]+;
REAL: [0-9]+ ('.' [0-9]+ EXPONENT? | EXPONENT);
fragment EXPONENT: [eE] [+-]? [0-9]+;
COMMENT: ('//' ~[\r\n]* | '/*' .*? '*/') -> skip;
SPACE: [ \t\r\n\f\u00A0]+ -> skip;
