/* Scripts as people really type and save them. */
#include "trial.h"

static const char *const endings[] = {"\n", "\r\n", "\r", " \t\n\n", "\r\n  \r\n"};

TEST_EACH("any ending of lines, a BOM and no final newline read as the clean file does", index,
          COUNT_OF(endings))
{
    static const char *const lines[] = {
        "\xEF\xBB\xBFscenario a",
        "map",
        "\t####",
        "\t#.@#",
        "\tend",
        "rules",
        "  mode: full",
        "end",
        "hit you you amount=10",
    };
    char text[256];
    size_t used = 0;
    for (int i = 0; i < COUNT_OF(lines); i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%s%s", lines[i], endings[index]);
    trial trial = trial_of(repeated(text, "", 0, "expect you at=2,1 hp=90"));
    assert_passes(trial);
    ck_assert_str_eq(trial.out, "1..1\nok 1 - a\n");
}

static const char *const spellings[] = {
    "\tactor\t mara\tside=ally  hp=7\nexpect mara hp 7",
    "\xC2\xA0hit\xC2\xA0you you amount=2\nexpect you hp 99",
    "actor mara side = ally hp =7/9\nexpect mara hp==7 max_hp>=9",
    "actor mara at=6, 1# beside the wall\nexpect mara at 6 ,1",
    "actor Zo\xC3\xAB hp=7\nexpect ZO\xC3\xAB hp 7",
    "actor \"Old #1\" hp=7\nexpect \"old #1\" hp 7",
    "actor o'neil hp=7\nexpect O'Neil hp 7",
    "actor 7 hp=7\nexpect 7 hp 7",
    "actor wait hp=7\nactor run hp=8\nactor drowned hp=9\nexpect run hp 8\nexpect drowned hp 9",
    "actor you resist.sleep=35% element.fire=+35\nexpect you resist.sleep=35 element.fire=35%",
    "set splash_edge 35%\nset FFRIENDHITTIMER = 0.5s\nset bleedout 2 s\nexpect you hp 100",
    "advance .5\nadvance 500 MS\nadvance 0.500S\nadvance 0\nexpect run time 1.5",
    "actor you move_time=0.25s\nexpect you move_time 250",
    "actor odo side=ally\nrefused start_revive you odo\nexpect no event revive-started",
    "move NE\nmove south-west\nmove right\nexpect you at 5,4",
    "actor mara at=2,0\nmap\n@..\nend\nexpect mara at 2,0",
};

TEST_EACH("a statement may be spelt in any plain way", index, COUNT_OF(spellings))
{
    assert_passes(trial_of(repeated("scenario a\n", spellings[index], 1, "\n")));
}
