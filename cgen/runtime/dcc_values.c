/* Memory, and scalars as words of 64 bits: an integer is extended, and a real has the bits of a double. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dcc_values.h"

static void *resize(void *memory, size_t size) {
  if (!(memory = realloc(memory, size ? size : 1))) {
    fputs("out of memory\n", stderr);
    _Exit(1);
  }
  return memory;
}

static void *zeroed(size_t size) { return memset(resize(NULL, size), 0, size); }

/* Bytes that grow. Unless data is null, a NUL follows them. */
typedef struct {
  char *data;
  size_t size, capacity;
} buffer;

/* Makes room for more bytes, and gives them. */
static char *extend(buffer *b, size_t more) {
  if (b->size + more >= b->capacity) b->data = (char *)resize(b->data, b->capacity = 2 * (b->size + more) + 64);
  b->size += more;
  b->data[b->size] = 0;
  return b->data + b->size - more;
}

static void append(buffer *b, const void *bytes, size_t size) { memcpy(extend(b, size), bytes, size); }

static uint64_t word_of_real(double real) {
  uint64_t word;
  memcpy(&word, &real, sizeof word);
  return word;
}

static double real_of_word(uint64_t word) {
  double real;
  memcpy(&real, &word, sizeof real);
  return real;
}

static uint64_t load_word(const dcc_type *type, const void *place) {
  const int is_signed = type->kind == DCC_SIGNED;
  if (type->kind == DCC_REAL) return word_of_real(type->size == sizeof(float) ? *(const float *)place : *(const double *)place);
  switch (type->size) {
  case 1: return is_signed ? (uint64_t)*(const int8_t *)place : *(const uint8_t *)place;
  case 2: return is_signed ? (uint64_t)*(const int16_t *)place : *(const uint16_t *)place;
  case 4: return is_signed ? (uint64_t)*(const int32_t *)place : *(const uint32_t *)place;
  default: return *(const uint64_t *)place;
  }
}

static void store_word(const dcc_type *type, void *place, uint64_t word) {
  if (type->kind == DCC_REAL && type->size == sizeof(float)) *(float *)place = (float)real_of_word(word);
  else if (type->kind == DCC_REAL) *(double *)place = real_of_word(word);
  else if (type->size == 1) *(uint8_t *)place = (uint8_t)word;
  else if (type->size == 2) *(uint16_t *)place = (uint16_t)word;
  else if (type->size == 4) *(uint32_t *)place = (uint32_t)word;
  else *(uint64_t *)place = word;
}

static int is_aggregate(const dcc_type *type) { return type->kind == DCC_ARRAY || type->kind == DCC_STRUCT; }

/* An element or a field of an aggregate. */
static dcc_member part_of(const dcc_type *type, size_t index) {
  dcc_member part = type->members[type->kind == DCC_ARRAY ? 0 : index];
  if (type->kind == DCC_ARRAY) part.offset = index * part.type->size;
  return part;
}
