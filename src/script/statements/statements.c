/* Finds the statement that a line's first word names: in the tables of this folder, or else
 * among the game's verbs. To add a statement, write its function and add a row to its file's
 * table. */
#include "script/statements/statements.h"

#include "script/expect/expect.h"
#include "script/scenario/take.h"
#include "script/statements/commands.h"

static void do_refused(line *line)
{
    line->must_be_refused = true;
    statements_dispatch(line);
}

static const statement_form general_statements[] = {
    {"scenario", NULL, SETS_UP}, /* the runner handles it, since a title is not split into words */
    {"refused", do_refused, ACTS},      {"keys", commands_press_keys, ACTS},
    {"expect", expect_statement, ACTS}, {0},
};

const statement_form *const statements_tables[] = {general_statements,
                                                   setup_statements,
                                                   ground_statements,
                                                   actors_statements,
                                                   hits_statements,
                                                   probes_statements,
                                                   NULL};

#define EACH_FORM(form)                                                                            \
    for (const statement_form *const *forms = statements_tables; *forms; forms++)                  \
        for (const statement_form *form = *forms; form->name; form++)

bool statement_is_set_up(const statement *statement)
{
    EACH_FORM(form)
    {
        if (statement_begins(statement, form->name))
            return form->class == SETS_UP;
    }
    return false;
}

static void reject_keyword(line *line)
{
    nearest search = {.typed = take_word(line, "statement")};
    EACH_FORM(form)
    {
        nearest_offer(&search, form->name);
    }
    for (int i = 0; i < VERB_COUNT; i++)
        nearest_offer(&search, verb_forms[i].name);
    line_reject_unknown(line, "statement", &search);
}

void statements_dispatch(line *line)
{
    EACH_FORM(form)
    {
        if (!form->run || !take_if(line, form->name))
            continue;
        if (line->must_be_refused && form->class != MAY_BE_REFUSED)
            line_reject(line, "'%s' is no command, so it cannot be refused", form->name);
        else
            form->run(line);
        return;
    }
    for (int i = 0; i < VERB_COUNT; i++) {
        if (take_if(line, verb_forms[i].name)) {
            commands_give(line, (verb)i);
            return;
        }
    }
    reject_keyword(line);
}
