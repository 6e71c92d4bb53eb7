/* TAP, what a failure shows, and the event log. */
#include <jansson.h>

#include "base/text.h"
#include "trial.h"

TEST("each scenario gets one line, and a failure does not stop the next")
{
    trial trial = trial_of("scenario one\nexpect you hp 1\nscenario two\nexpect you hp 100\n");
    ck_assert_int_eq(trial.verdict, VERDICT_FAILED);
    ck_assert_ptr_eq(strstr(trial.out, "1..2\nnot ok 1 - one\n#"), trial.out);
    assert_contains(trial.out, "\nok 2 - two\n");
    ck_assert_str_eq(trial.errors, "");
}

TEST("a failure shows file, line, expected, found, the recent events and the map")
{
    trial trial = trial_of("scenario a\nmap\n#@..#\nend\nactor mara side=ally at=3,0\n"
                           "hit you mara kind=splash amount=20\nexpect mara hp 80\n");
    assert_contains(trial.out, "a.play:7: expected mara hp = 80, found 87");
    assert_contains(trial.out, "source=you target=mara kind=splash relation=ally amount=13");
    assert_contains(trial.out, "#@.m#");
}

static const char *const falsehoods[] = {
    "expect you hp != 99",
    "expect you hp < 99",
    "expect you hp <= 98",
    "expect you hp > 99",
    "expect you hp >= 100",
    "expect you hp=99 shield=1",
    "expect you side hostile",
    "expect you at 0,0",
    "expect you has blind",
    "expect you has fear 2",
    "expect you lacks fear",
    "expect event heal",
    "expect event damage amount=2",
    "expect event damage source=you",
    "expect event damage count=2",
    "expect no event damage target=you",
    "expect no event",
    "expect screen contains \"no such words\"",
    "expect screen lacks \"@\"",
    "expect hash 0",
    "expect wound you 2 amount=1",
    "expect attempt you move answer=forbidden",
    "expect tile 0,0 terrain=wall",
    "expect run turn=1",
    "refused wait",
    "refused throw frag 6,4 reason=too_far",
    "throw frag 6,4\nexpect you hp 99",
    "# and nothing is expected",
};

TEST_EACH("what is not so fails", index, COUNT_OF(falsehoods))
{
    trial trial = trial_of(
        repeated("scenario a\nhit world you amount=1 status=fear\n", falsehoods[index], 1, "\n"));
    ck_assert_msg(trial.verdict == VERDICT_FAILED, "%s: %s", falsehoods[index], trial.errors);
    assert_contains(trial.out, "not ok 1 - a\n# ");
}

TEST("a refusal names the status that forbids the command")
{
    assert_contains(trial_of("scenario a\nafflict you freeze\nmove e\n").out,
                    "forbidden by freeze");
}

TEST("a run that finds no scenario fails")
{
    trial trial = trial_of("# only a comment\n");
    ck_assert_int_eq(trial.verdict, VERDICT_FAILED);
    assert_contains(trial.errors, "no scenario");
}

TEST("a title cannot pass for a TAP directive")
{
    assert_contains(trial_of("scenario \"a # SKIP\"\n").out, "not ok 1 - a \\# SKIP\n");
}

static void assert_plain_lines(const char *text)
{
    while (*(text = text_past_plain(text)))
        ck_assert_int_eq(*text++, '\n');
}

TEST("escapes in titles and names stay text")
{
    trial trial = trial_of("scenario \033[2J %n%s \xff\n"
                           "actor \"\\e[31m\\\"%n\\nok 2\" side=friend\n"
                           "hit you \"\\e[31m\\\"%n\\nok 2\" amount=1\n"
                           "expect screen contains \"\\e\"\n"
                           "scenario b\n\033]0;%n\a\n");
    assert_plain_lines(trial.out);
    assert_plain_lines(trial.errors);
    assert_plain_lines(trial.events);
    assert_contains(trial.out, "not ok 1 - ?[2J %n%s ?\n");
    assert_contains(trial.errors, "'?]0;%n?'");
    assert_contains(trial.events, "\"target\":\"?[31m\\\"%n?ok 2\"");
    ck_assert_ptr_null(strstr(trial.out, "\nok"));
}

TEST("the event log has one JSON object a line, blocked hits included")
{
    trial trial = trial_of("scenario a\nactor mara side=ally\nadvance 1.5\n"
                           "hit you mara amount=1\nexpect mara hp 100\n");
    json_t *line = json_loads(trial.events, 0, NULL);
    ck_assert_int_eq(json_integer_value(json_object_get(line, "time")), 1500);
    ck_assert_str_eq(json_string_value(json_object_get(line, "event")), "blocked_friendly");
    ck_assert_str_eq(json_string_value(json_object_get(line, "reason")), "policy");
    json_decref(line);
}
