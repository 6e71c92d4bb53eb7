/* Statements that make no sense, and limits. */
#include "trial.h"

static void assert_rejected(trial trial, const char *place, const char *cause)
{
    ck_assert_msg(trial.verdict == VERDICT_BAD, "accepted, not: %s", cause);
    assert_contains(trial.errors, place);
    assert_contains(trial.errors, cause);
}

static const struct slip {
    const char *statement, *cause;
} slips[] = {
    {"actr odo", "did you mean 'actor'?"},
    {"\"keys\" l", "write 'keys' without quotes"},
    {"thorw frag 6,1", "did you mean 'throw'?"},
    {"throw frg 6,1", "did you mean 'frag'?"},
    {"move esat", "did you mean 'east'?"},
    {"mode seige", "did you mean 'siege'?"},
    {"set friend_hit_timr 5", "did you mean 'friend_hit_timer'?"},
    {"actor odo sied=ally", "did you mean 'side'?"},
    {"actor odo side=aly", "did you mean 'ally'?"},
    {"actor odo defence=3", "did you mean 'defense'?"},
    {"actor odo role=medik", "did you mean 'medic'?"},
    {"actor odo resist.slep=3", "did you mean 'sleep'?"},
    {"actor odo elemnt.fire=3", "did you mean 'element'?"},
    {"actor odo kind=drownd", "did you mean 'drowned'?"},
    {"hit you marra kind=direct", "did you mean 'mara'?"},
    {"hit wrld mara kind=direct", "did you mean 'world'?"},
    {"hit you mara kind=splsh", "did you mean 'splash'?"},
    {"hit you mara amout=3", "did you mean 'amount'?"},
    {"afflict mara posion", "did you mean 'poison'?"},
    {"cure mara poison imune=1", "did you mean 'immune'?"},
    {"roll statsu 1", "did you mean 'status'?"},
    {"expect marra hp 1", "did you mean 'mara'?"},
    {"expect mara sheild 1", "did you mean 'shield'?"},
    {"expect mara lacks blnd", "did you mean 'blind'?"},
    {"expect mara state dwoned", "did you mean 'downed'?"},
    {"expect evnt damage", "did you mean 'event'?"},
    {"expect no event damge", "did you mean 'damage'?"},
    {"expect no event damage targt=mara", "did you mean 'target'?"},
    {"expect no event damage target=marra", "did you mean 'mara'?"},
    {"expect no event blocked reason=polcy", "did you mean 'policy'?"},
    {"expect screen contain \"x\"", "did you mean 'contains'?"},
    {"refused thorw frag 6,1", "did you mean 'throw'?"},

    {"actor mara", "there is already an actor called 'mara'"},
    {"actor world", "cannot name an actor"},
    {"actor odo side=ally owner=mara", "only one of"},
    {"actor odo hp=5 hp=6", "hp is given twice"},
    {"actor odo hp=9/5", "hp must be"},
    {"actor odo at=500,1", "off the map"},
    {"actor odo at=1;1", "a place is X,Y"},
    {"hit you", "is missing"},
    {"hit you mara amount=-1", "amount must be"},
    {"hit you mara amount=99999999999999999999", "amount must be"},
    {"hit you mara for=1s", "describe a status"},
    {"hit world mara aimed=yes", "can be aimed"},
    {"land mara amount=1", "nothing has been launched"},
    {"afflict you poison amount=1 every=0ms step=1", "every must be"},
    {"afflict you poison amount=1000000000 every=1ms step=1", "at most 1000000 ticks"},
    {"advance -1s", "time must be"},
    {"advance 0.0001", "time must be"},
    {"advance 99999999999999999999", "time must be"},
    {"wait 100001", "count of turns must be"},
    {"seed 99999999999999999999", "at most 64 bits"},
    {"reload now", "one word too many"},
    {"refused reload", "cannot be refused"},
    {"expect mara side > ally", "has no order"},
    {"keys \"ab", "a quote is not closed"},
    {"keys \"<Entr>\"", "names no key"},
    {"rules nowhere.yaml", "nowhere.yaml"},
    {"map\n@..", "this map has no 'end'"},
    {"map\nend", "a map is from 1 to 256"},
    {"map\n###\nend", "no ground"},
};

TEST_EACH("a slip is reported with file, line and cause", index, COUNT_OF(slips))
{
    const char *text = repeated("scenario a\nactor mara\n", slips[index].statement, 1, "\n");
    assert_rejected(trial_of(text), "a.play:3: ", slips[index].cause);
}

TEST("a slip inside a map or a block of rules is reported at its own line")
{
    assert_rejected(trial_of("scenario a\nmap\n@..\n\n.Q.\nend\n"), "a.play:5: ", "'Q'");
    assert_rejected(trial_of("scenario a\nrules\n  mode: full\n  setings: {}\nend\n"),
                    "a.play:4: ", "did you mean 'settings'?");
    assert_rejected(trial_of("scenario a\nrules\n  mode: full\n  mode: off\nend\n"),
                    "a.play:4: ", "repeated");
}

TEST("what is no script is refused")
{
    assert_rejected(trial_of("\nactor mara\n"), "a.play:2: ", "begins with 'scenario");
    assert_contains(trial_of("").out, "a.play:1: there is no scenario");
    assert_rejected(trial_of_file(unit_source_path("data")), "data", "directory");
    assert_rejected(trial_of_file(unit_scratch_path("gone.play")), "gone.play", "No such file");
}

TEST("a line past its limits is refused")
{
    assert_rejected(trial_of(repeated("scenario a\n", "[", 200000, "")), ":2: ", "8191 bytes");
    assert_rejected(trial_of(repeated("scenario a\nwait", " 1", 300, "")), ":2: ", "256 words");
    assert_rejected(trial_of(repeated("scenario a\nactor ", "x", 64, "")), ":2: ", "63 bytes");
}

TEST("a map past its limits is refused")
{
    assert_rejected(trial_of(repeated("scenario a\nmap\n", ".", 257, "\nend")), ":2: ", "256");
    assert_rejected(trial_of(repeated("scenario a\nmap\n", ".\n", 257, "end")), ":2: ", "256");
    assert_passes(
        trial_of(repeated("scenario a\nmap\n", ".\n", 255, "@\nend\nexpect you at 0,255")));
}

TEST("one actor or forced roll too many is refused")
{
    assert_rejected(trial_of(repeated("scenario a\n", "actor a$\n", ACTOR_LIMIT, "")),
                    ":20001: ", "20000 actors");
    assert_rejected(trial_of(repeated("scenario a\n", "roll hit 1\n", 1001, "")),
                    ":1002: ", "1000 forced rolls");
}

TEST("the open floor has room for thousands")
{
    assert_passes(trial_of(repeated("scenario a\n",
                                    "actor a$ side=friend\nhit you a$ amount=1\n"
                                    "expect a$ present=yes hp=99\n",
                                    3000, "reload\nmove west\nexpect you team_damage 3000\n")));
}
