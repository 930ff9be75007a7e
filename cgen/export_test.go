package cgen

// FinelyCut makes even a small program be cut into many functions.
var FinelyCut = Options{limits: limits{whole: 8, part: 8, nesting: 2, members: 2}}
