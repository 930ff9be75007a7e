/* Runs the user's C for dcc's own engines, until they hang up.

   Requests come on file descriptor 3 and answers go to 4, so the user's C is
   free to print. A word is 8 bytes, the lowest first; a text is a word and that
   many bytes. A scalar travels as a word, a string or a host value as a text, and
   an aggregate leaf after leaf. An answer is one text, which holds:

     CALL  external instance inputs   the outputs
     RESET external instance          nothing
     READ  type 0 text                the host value, or nothing if the text is none
     WRITE type 0 value               the text
*/
#define _POSIX_C_SOURCE 200809L
#include <fcntl.h>

#include "dcc_server.h"
#include "dcc_values.c"

enum { CALL, RESET, READ, WRITE };

static FILE *requests, *answers;
static buffer answer;

static void receive(void *bytes, size_t size) {
  if (fread(bytes, 1, size, requests) != size) exit(0);
}

static uint64_t receive_word(void) {
  unsigned char bytes[8];
  uint64_t word = 0;
  receive(bytes, sizeof bytes);
  for (int i = 7; i >= 0; i--) word = word << 8 | bytes[i];
  return word;
}

static buffer *receive_text(void) {
  static buffer text;
  const size_t size = (size_t)receive_word();
  text.size = 0;
  receive(extend(&text, size), size);
  return &text;
}

static void receive_value(const dcc_type *type, char *place) {
  if (is_aggregate(type)) {
    for (size_t i = 0; i < type->count; i++) receive_value(part_of(type, i).type, place + part_of(type, i).offset);
  } else if (type->kind == DCC_STRING || type->kind == DCC_HOST) {
    const buffer *text = receive_text();
    const size_t room = type->size - (type->kind == DCC_STRING);
    memset(place, 0, type->size);
    memcpy(place, text->data, text->size < room ? text->size : room);
  } else {
    store_word(type, place, receive_word());
  }
}

static void put_word(char *bytes, uint64_t word) {
  for (int i = 0; i < 8; i++) bytes[i] = (char)(word >> 8 * i);
}

static void answer_value(const dcc_type *type, const char *place) {
  if (is_aggregate(type)) {
    for (size_t i = 0; i < type->count; i++) answer_value(part_of(type, i).type, place + part_of(type, i).offset);
  } else if (type->kind == DCC_STRING || type->kind == DCC_HOST) {
    const size_t size = type->kind == DCC_STRING ? strlen(place) : type->size;
    put_word(extend(&answer, 8), size);
    append(&answer, place, size);
  } else {
    put_word(extend(&answer, 8), load_word(type, place));
  }
}

/* Gives the slot of a table of pointers, which grows. What they point to never moves. */
static void **slot(buffer *table, size_t index) {
  while (table->size <= index * sizeof(void *)) memset(extend(table, sizeof(void *)), 0, sizeof(void *));
  return (void **)(void *)table->data + index;
}

static void *state_of(size_t external, size_t instance, size_t size) {
  static buffer externals;
  void **instances = slot(&externals, external), **state;
  if (!*instances) *instances = zeroed(sizeof(buffer));
  state = slot((buffer *)*instances, instance);
  return *state ? *state : (*state = zeroed(size));
}

static void run(const dcc_external *external, int request, void *state) {
  if (request == CALL) {
    char *inputs = (char *)zeroed(external->inputs->size), *outputs = (char *)zeroed(external->outputs->size);
    receive_value(external->inputs, inputs);
    external->call(state, inputs, outputs);
    answer_value(external->outputs, outputs);
    free(inputs);
    free(outputs);
  } else if (state) {
    external->start(memset(state, 0, external->state_size));
  }
}

static void convert(const dcc_type *type, int request) {
  char *value = (char *)zeroed(type->size);
  if (request == WRITE) {
    const char *text;
    receive_value(type, value);
    if ((text = type->write(value))) append(&answer, text, strlen(text));
  } else if (type->read(value, receive_text()->data)) {
    append(&answer, value, type->size);
  }
  free(value);
}

int dcc_serve(const dcc_external *externals, const dcc_type *const *types) {
  requests = fdopen(3, "rb");
  answers = fdopen(4, "wb");
  if (!requests || !answers) return 1;
  /* A process that the user's C starts must not hold the pipes open. */
  fcntl(3, F_SETFD, FD_CLOEXEC);
  fcntl(4, F_SETFD, FD_CLOEXEC);
  setvbuf(stdout, NULL, _IONBF, 0);
  for (;;) {
    const int request = (int)receive_word();
    const size_t subject = (size_t)receive_word(), instance = (size_t)receive_word();
    answer.size = 0;
    extend(&answer, 8);
    if (request == READ || request == WRITE) {
      convert(types[subject], request);
    } else {
      const dcc_external *external = &externals[subject];
      run(external, request, external->start ? state_of(subject, instance, external->state_size) : NULL);
    }
    put_word(answer.data, answer.size - 8);
    if (fwrite(answer.data, 1, answer.size, answers) != answer.size || fflush(answers)) return 0;
  }
}
