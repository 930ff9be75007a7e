// Timed coloured Petri nets and the life cycles of their entities. docs/devnet.md is the manual.
grammar Devnet;

file : declaration* EOF ;

declaration
    : 'const' name '=' expr ';'                                                   # constant
    | 'type' name '=' 'enum' '{' name (',' name)* '}' ';'                         # enumeration
    | kind=('var' | 'input') field ';'                                            # variable
    | 'output' field ('when' expr)? ';'                                           # output
    | 'class' name ('{' field (',' field)* '}')? ';'                              # entityClass
    | 'place' name (':' name ('+' name)*)? ('by' expr)? ('=' batch (',' batch)*)? ';' # place
    | 'transition' name priority? upside ('or' 'from' arcs conditions)* creation*
          ('do' assignment (',' assignment)*)? (downside ('or' downside)*)? ';'   # transition
    | 'life' weight? name settings? ('every' expr)? 'do' block 'od' ';'?          # life
    ;

field      : name ':' name ('=' expr)? ;
batch      : expr settings? ;
settings   : '{' assignment (',' assignment)* '}' ;
assignment : name ('.' name)? ':=' expr ;
priority   : 'priority' expr ;
weight     : (INTEGER | name) '*' ;

upside     : ('from' arcs)? conditions ;
conditions : condition* ;
condition  : kind=('while' | 'unless') arcs | kind=('when' | 'after') expr ;
creation   : 'new' name ('as' name)? settings? ;
downside   : 'to' (arcs | 'nothing') (kind=('if' | 'chance') expr)? ;
arcs       : arc (',' arc)* ;
arc        : weight? name ('(' name (',' name)* ')')? ;

block     : statement* ;
statement : (name ':')? step ;
step
    : assignment ';'                                                              # assign
    | kind=('hold' | 'await') expr conditions priority? ';'                       # wait
    | 'take' arcs conditions priority? ';'                                        # take
    | kind=('give' | 'put') arcs ';'                                              # give
    | 'if' expr 'then' block ('elif' expr 'then' block)* ('else' block)? 'fi' ';'? # choice
    | 'case' expr 'in' arm ('|' arm)* ('out' block)? 'esac' ';'?                  # selection
    | ('for' name ('from' first=expr)? ('step' stride=expr)? ('to' last=expr)?)?
          ('while' test=expr)? 'do' block 'od' ';'?                               # loop
    | 'par' block ('||' block)+ 'rap' ';'?                                        # parallel
    ;
arm : expr (',' expr)* 'then' block ;

expr
    : op=(INTEGER | REAL | 'true' | 'false' | 'now')                              # literal
    | name (dot='.' name | call='(' expr (',' expr)* ')')?                        # reference
    | '#' name                                                                    # marking
    | '(' expr ')'                                                                # group
    | op='-' expr                                                                 # unary
    | expr op=('*' | '/' | 'div' | 'mod') expr                                    # binary
    | expr op=('+' | '-') expr                                                    # binary
    | expr op=('=' | '<>' | '<' | '<=' | '>' | '>=') expr                         # binary
    | op='not' expr                                                               # unary
    | expr op='and' expr                                                          # binary
    | expr op='or' expr                                                           # binary
    | 'if' expr 'then' expr 'else' expr                                           # conditional
    ;

// The words that models like to use as names stay free.
name
    : NAME | 'type' | 'class' | 'place' | 'life' | 'input' | 'output' | 'priority' | 'chance'
    | 'hold' | 'take' | 'give' | 'put' | 'step' | 'in' | 'out'
    ;

NAME    : [\p{L}_] [\p{L}\p{N}_]* ;
INTEGER : [0-9]+ ;
REAL    : [0-9]+ ('.' [0-9]+)? ([eE] [+-]? [0-9]+)? ;
COMMENT : '--' ~[\r\n]* -> skip ;
SPACE   : [ \t\r\n\f\u00A0]+ -> skip ;
