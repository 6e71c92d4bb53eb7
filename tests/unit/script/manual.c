/* dangerclose-play(5) is whole, and its examples run. */
#include "base/text.h"
#include "script/statements.h"
#include "store/event_log.h"
#include "trial.h"

static char *manual(void)
{
    return text_of_file(unit_source_path("man/dangerclose-play.5"));
}

static void assert_described(const char *page, const char *statement)
{
    char entry[64];
    assert_contains(page, text_format(entry, sizeof entry, ".It Ic %s", statement));
}

TEST("the manual describes every statement and command")
{
    const char *page = manual();
    for (int i = 0; statements_tables[i]; i++)
        for (const statement_form *form = statements_tables[i]; form->name; form++)
            assert_described(page, form->name);
    for (int i = 0; i < VERB_COUNT; i++)
        assert_described(page, verb_forms[i].name);
}

TEST("the manual lists every event and key")
{
    char *events = strstr(manual(), ".Sh EVENTS");
    *strstr(events, "\n.Sh ") = '\0';
    for (int i = 0; i < event_name_count(); i++)
        assert_contains(events, event_name_at(i));
    for (int i = 0; event_key_at(i); i++)
        assert_contains(events, event_key_at(i)->name);
}

TEST("the manual's examples pass")
{
    int count = 0;
    for (char *example = manual(); (example = strstr(example, "\n.Bd -literal")); count++) {
        char *end = strstr(example, "\n.Ed");
        *end = '\0';
        assert_passes(trial_of(strchr(example + 1, '\n')));
        example = end + 1;
    }
    ck_assert_int_gt(count, 0);
}
