/* The rows of the input trace, as input structs. */

/* Lets empty and missing cells stand for absence, as where each column is a queue of its own length. */
static int ragged;

/* Quotes a cell for a message. */
static const char *shown(const cell *c) {
  enum { LONGEST = 40 };
  static const char special[] = "\a\b\f\n\r\t\v\"\\", letters[] = "abfnrtv\"\\";
  static buffer text;
  text.size = 0;
  put(&text, "\"");
  for (size_t i = 0; i < c->size && i < LONGEST; i++) {
    const unsigned char byte = (unsigned char)c->text[i];
    const char *escape = byte ? strchr(special, byte) : NULL;
    if (escape) print(&text, "\\%c", letters[escape - special]);
    else print(&text, byte < ' ' || byte == 127 ? "\\x%02x" : "%c", byte);
  }
  put(&text, c->size > LONGEST ? "\"\342\200\246" : "\"");
  return text.data;
}

static uint64_t greatest_of(const dcc_type *type) { return UINT64_MAX >> (64 - 8 * type->size + (type->kind == DCC_SIGNED)); }

static int parse_integer(const char *text, int is_signed, uint64_t greatest, uint64_t *word) {
  const int negative = *text == '-';
  uint64_t size = 0;
  text += negative || *text == '+';
  greatest = !negative ? greatest : is_signed ? greatest + 1 : 0;
  do {
    const uint64_t digit = (uint64_t)(*text - '0');
    if (digit > 9 || digit > greatest || size > (greatest - digit) / 10) return 0;
    size = 10 * size + digit;
  } while (*++text);
  *word = negative ? 0 - size : size;
  return 1;
}

static int parse_real(char *text, int single, uint64_t *word) {
  char *comma = separator == ';' && !strchr(text, '.') ? strchr(text, ',') : NULL, *end;
  double real;
  if (comma) *comma = '.';
  errno = 0;
  real = single ? strtof(text, &end) : strtod(text, &end);
  if (comma) *comma = ',';
  *word = word_of_real(real);
  if (isnan(real)) return !strcasecmp(text, "nan");
  return end != text && !*end && !isspace((unsigned char)*text) && !(isinf(real) && errno) && (!strpbrk(text, "xX") || strpbrk(text, "pP"));
}

/* Takes a label in another letter case only where it can be no other. */
static int parse_label(const dcc_type *type, const char *text, uint64_t *word) {
  size_t matches = 0;
  for (size_t i = 0; i < type->count; i++) {
    if (strcasecmp(type->members[i].name, text)) continue;
    *word = i;
    matches++;
    if (!strcmp(type->members[i].name, text)) return 1;
  }
  return matches == 1;
}

/* Reads a scalar. */
static int parse_word(const dcc_type *type, char *text, uint64_t *word) {
  switch (type->kind) {
  case DCC_SIGNED:
  case DCC_UNSIGNED: return parse_integer(text, type->kind == DCC_SIGNED, greatest_of(type), word);
  case DCC_REAL: return parse_real(text, type->size == sizeof(float), word);
  case DCC_ENUM: return parse_label(type, text, word);
  default:
    *word = !strcmp(text, "1") || !strcasecmp(text, "true");
    return *word || !strcmp(text, "0") || !strcasecmp(text, "false");
  }
}

static DCC_NORETURN void refuse_cell(const column *col, const cell *c) {
  const dcc_type *type = col->type;
  static buffer expected, hint;
  const char *nearest = NULL;
  switch (type->kind) {
  case DCC_SIGNED: print(&expected, "an integer from -%" PRIu64 " to %" PRIu64, greatest_of(type) + 1, greatest_of(type)); break;
  case DCC_UNSIGNED: print(&expected, "an integer from 0 to %" PRIu64, greatest_of(type)); break;
  case DCC_STRING: print(&expected, "a string of at most %zu bytes", type->size - 1); break;
  case DCC_REAL:
    print(&expected, "a real of %zu bits", 8 * type->size);
    if (strchr(c->text, ',')) put(&hint, "write a decimal point and no thousands separator; a decimal comma needs semicolons between the cells");
    break;
  case DCC_ENUM:
    print(&expected, "a label of %s", type->name);
    for (size_t i = 0; i < type->count; i++) {
      print(&hint, "%s%s", i ? ", " : "the labels are ", type->members[i].name);
      if (is_nearer(c->text, type->members[i].name, nearest)) nearest = type->members[i].name;
    }
    if (nearest) hint.size = 0, print(&hint, "did you mean %s?", nearest);
    break;
  case DCC_HOST: print(&expected, "a value of %s", type->name); break;
  default: put(&expected, "true or false");
  }
  point_at(&problem, c->offset, "%s must be %s, not %s", col->name, expected.data, shown(c));
  refuse(hint.data);
}

/* Stores a cell in a zeroed place, and tells whether it is present. */
static int read_cell(const column *col, int event, const cell *c, char *place) {
  const dcc_type *type = col->type;
  const int is_text = type->kind > DCC_ENUM;
  uint64_t word = 0;
  if (c->size <= 1 && !(is_text && c->quoted)) {
    if (c->text[0] == '_' || (c->size == 0 && ragged)) return 0;
    if (c->text[0] == '?') {
      point_at(&problem, c->offset, "the input %s cannot be undefined", col->name);
      refuse(NULL);
    }
    if (c->size == 0 && !is_text) {
      point_at(&problem, c->offset, "the cell of %s is empty", col->name);
      refuse("write _ where a flow is absent");
    }
  }
  if (strlen(c->text) != c->size || !(type->read ? type->read(place, c->text) : is_text ? c->size < type->size : parse_word(type, c->text, &word)))
    refuse_cell(col, c);
  if (type->kind == DCC_STRING) memcpy(place, c->text, c->size);
  else if (type->kind != DCC_HOST) store_word(type, place, word);
  return is_text || word || !event;
}

/* Moves to the next record that is not blank, and gives it as many cells as the header. */
static int next_cells(void) {
  static char nothing[1];
  size_t filled, where;
  do {
    const char *wrong;
    if (!next_record()) return 0;
    if ((wrong = split(&where))) {
      point_at(&problem, where, "%s", wrong);
      refuse(NULL);
    }
    filled = filled_cells();
  } while (filled == 0 && !(width == 1 && cells[0].quoted));
  if (filled > width) {
    point_at(&problem, cells[width].offset, "the row has %zu cells, and the header has %zu", filled, width);
    refuse("a decimal comma needs semicolons between the cells, and a string with a comma needs quotes");
  }
  if (cell_count < width && !ragged) {
    point_at(&problem, record.size, "the row has %zu cells, and the header has %zu", cell_count, width);
    refuse(NULL);
  }
  while (cell_count < width) add_cell((cell){nothing, 0, record.size, 0});
  return 1;
}

/* Refuses rows that are missing, repeated or out of order. */
static void check_instant(const cell *c) {
  static uint64_t expected;
  static int started;
  uint64_t number = 0;
  const int ok = c->text[0] != '+' && parse_integer(c->text, 1, UINT64_C(999999999999999999), &number);
  if (!started) started = 1, expected = number;
  if (!ok || number != expected) {
    point_at(&problem, c->offset, "expected instant %" PRId64 ", not %s", (int64_t)expected, shown(c));
    refuse("a trace has one row for each instant, in order");
  }
  expected++;
}

/* Reads the next row into an input struct, and tells by port what is present. It gives 0 at the end. */
static int read_row(const layout *l, char *values, char *present) {
  size_t partial = DCC_NONE, partial_port = 0;
  if (!next_cells()) return 0;
  if (instant_cell != DCC_NONE) check_instant(&cells[instant_cell]);
  memset(values, 0, l->size);
  for (size_t p = 0; p < l->port_count; p++) {
    for (size_t c = l->first[p]; c < l->first[p + 1]; c++) {
      const char here = (char)read_cell(&l->columns[c], l->ports[p].event, &cells[cell_of[c]], values + l->columns[c].offset);
      if (c == l->first[p]) present[p] = here;
      else if (here != present[p] && partial == DCC_NONE) partial = c, partial_port = p;
    }
    if (l->ports[p].presence != DCC_NONE) values[l->ports[p].presence] = present[p];
  }
  if (partial != DCC_NONE) {
    point_at(&problem, cells[cell_of[partial]].offset, "only a part of %s is absent", l->ports[partial_port].name);
    refuse(NULL);
  }
  return 1;
}
