/* Finds the statement that a line names, and gives the player's commands. */
#ifndef SCRIPT_STATEMENTS_H
#define SCRIPT_STATEMENTS_H

#include "script/line.h"

/* The statements of the language. Each file of this folder ends with a table of its own. */

typedef enum statement_class {
    SETS_UP, /* arranges the scene */
    ACTS,
    MAY_BE_REFUSED, /* acts, and may follow `refused` */
} statement_class;

typedef struct statement_form {
    const char *name;
    void (*run)(line *line);
    statement_class class;
} statement_form;

/* Each table ends with a NULL name, and the list of them all ends with NULL. */
extern const statement_form setup_statements[], ground_statements[], actors_statements[],
    hits_statements[], probes_statements[];
extern const statement_form *const statements_tables[];

/* Takes the line's first word, and carries out the statement or command that it names. */
void statements_dispatch(line *line);

bool statement_is_set_up(const statement *statement);

#endif
