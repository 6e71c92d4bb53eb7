/* The two large sections of a rules file. Each is read and printed in a file of its own. */
#ifndef STORE_RULES_PARTS_H
#define STORE_RULES_PARTS_H

#include "core/dangerclose.h"
#include "formats/yaml.h"

bool modes_read(const node *modes, dc_world *world, problem *problem);
void modes_print(const dc_world *world, const dc_world *base, FILE *out);

bool statuses_read(const node *statuses, dc_world *world, problem *problem);
void statuses_print(const dc_world *world, const dc_world *base, FILE *out);

/* The id of the name in a node, or -1 and a problem. */
int32_t rules_read_name(const node *word, const char *key, const dc_world *world, dc_names names,
                        problem *problem);

/* Turns the library's refusal of a definition into a problem at its key. */
bool rules_accepted(dc_error error, const node *key, problem *problem);

/* Reports a name that is unknown and lacks the keys, `needs`, that would define a new one. */
bool rules_unknown(const node *key, const dc_world *world, dc_names names, const char *needs,
                   problem *problem);

/* A name that the file adds to the rules. */
bool rules_read_new_name(const node *word, const char *noun, char name[DC_NAME_SIZE],
                         problem *problem);

#endif
