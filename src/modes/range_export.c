/* Writes the scene as a script. Its statements are run again on a runner of their own, and each is
 * followed by an expectation for every event of the core's that it causes. */
#include "modes/range.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "formats/file.h"
#include "script/script.h"
#include "sim/actor.h"
#include "store/data.h"
#include "store/event_log.h"
#include "store/rules.h"
#include "ui/dialog.h"
#include "ui/phrase.h"

/* Times, places and words are left out, so that the test breaks only when a rule does. */
static const char *const expected_keys[] = {"source", "target",   "kind",   "relation",
                                            "amount", "distance", "status", "reason",
                                            "hits",   "allowed",  NULL};

static bool word_value(const game *game, const fact *value, wording *result)
{
    dc_actor who = (dc_actor)value->number;
    if (value->type == FACT_NUMBER)
        text_format(result->text, sizeof result->text, "%" PRId64, value->number);
    else if (value->type != FACT_ACTOR || who == DC_ENVIRONMENT)
        *result = name_wording(value->text);
    else if (game_actor(game, who))
        *result = actor_wording(game, game_actor(game, who));
    else
        return false;
    return true;
}

static void write_event(FILE *out, const game *game, const game_event *event)
{
    const fact *key;
    (void)fprintf(out, "expect event %s", event_name(event));
    for (int index = 0; (key = event_key_at(index)); index++) {
        fact value;
        wording worded;
        if (text_find(expected_keys, key->name) >= 0 && event_read(game, event, key, &value) &&
            word_value(game, &value, &worded))
            (void)fprintf(out, " %s=%s", key->name, worded.text);
    }
    (void)fputc('\n', out);
}

static void write_events(void *out, const game *game)
{
    LIST_EACH (const game_event, each, game->events)
        if (each->type == EVENT_RULE && each->rule.type != DC_EVENT_STATUS_OFF)
            write_event(out, game, each);
}

static void write_actor(FILE *out, const game *game, const actor *actor)
{
    const dc_world *world = game->world;
    const dc_actor_info *info = dc_get_actor(world, actor->handle);
    (void)fprintf(out, "expect %s state=%s", actor_wording(game, actor).text,
                  dc_name(NULL, DC_NAMES_STATE, (int32_t)info->state));
    if (actor->present)
        (void)fprintf(out, " hp=%d side=%s at=%d,%d", info->hp, side_names[actor_side(game, actor)],
                      actor->at.x, actor->at.y);
    if (actor == game_player(game))
        (void)fprintf(out, " kills=%" PRId64 " team_damage=%" PRId64 " team_kills=%" PRId64,
                      info->kills, info->team_damage, info->team_kills);
    (void)fputc('\n', out);
    for (int32_t status = 0; status < dc_count(world, DC_NAMES_STATUS); status++)
        if (dc_has_status(world, actor->handle, status))
            (void)fprintf(out, "expect %s has %s %d\n", actor_wording(game, actor).text,
                          name_wording(dc_name(world, DC_NAMES_STATUS, status)).text,
                          dc_has_status(world, actor->handle, status));
}

/* Writes the seed, rules and mode, so that the test needs no options. */
static void write_options(FILE *out, const sandbox *box)
{
    problem problem;
    const dc_world *rules = box->setup.rules;
    dc_world *usual = data_usual_rules(box->setup.data, box->setup.content, &problem);
    if (runner_game(box->practice.runner)->content !=
        box->setup.content) { /* the scene has its own `load` */
        dc_world_free(usual);
        return;
    }
    content_write_loading(box->setup.content, out);
    if (usual)
        dc_set_mode(usual, dc_get_mode(rules));
    (void)fprintf(out, "seed %" PRIu64 "\n", box->seed);
    if (usual && dc_rules_hash(usual) != dc_rules_hash(rules)) {
        (void)fputs("rules\n", out);
        rules_print(rules, usual, out);
        (void)fputs("end\n", out);
    }
    (void)fprintf(out, "mode %s\n",
                  name_wording(dc_name(rules, DC_NAMES_MODE, dc_get_mode(rules))).text);
    dc_world_free(usual);
}

static char *scene_text(const sandbox *box, const char *title)
{
    problem problem;
    char *text = NULL;
    size_t size = 0;
    FILE *out = or_abort(open_memstream(&text, &size));
    runner_setup setup = box->setup;
    setup.context = out;
    setup.on_events = write_events;
    runner *runner = runner_new(&setup);
    (void)fprintf(out, "scenario %s\n", title);
    write_options(out, box);
    for (int32_t index = 0; index < box->changes.count; index++) {
        const char *said = box->changes.items[index].text;
        (void)fprintf(out, "%s%s", index == box->fixed ? "\n" : "", said);
        if (setup.difficulty && text_equal(said, "campaign"))
            (void)fprintf(out, " %s", name_wording(setup.difficulty).text);
        (void)fputc('\n', out);
        runner_say(runner, said, &problem);
        (void)fputs(sandbox_sequel(&box->changes.items[index]), out);
        runner_say(runner, sandbox_sequel(&box->changes.items[index]), &problem);
        runner_forget_events(runner);
    }
    (void)fputc('\n', out);
    LIST_EACH (const actor, each, runner_game(runner)->actors)
        write_actor(out, runner_game(runner), each);
    runner_free(runner);
    (void)fclose(out);
    return or_abort(text);
}

/* "tests/medic-in-blast.play" gives "medic in blast". */
static phrase title_of(const char *path)
{
    const char *name = path_last_name(path);
    phrase title = phrase_of("%.*s", (int)strcspn(name, "."), name);
    for (char *mark = title.text; (mark = strpbrk(mark, "-_#\""));)
        *mark = ' ';
    return title.text[strspn(title.text, " ")] ? title : phrase_of("a scene from the range");
}

static bool take_path(ui *ui, void *box, const char *typed, problem *problem)
{
    char path[DRAFT_SIZE];
    const char *home = strncmp(typed, "~/", 2) == 0 ? getenv("HOME") : NULL;
    if (!typed[strspn(typed, " ")])
        return problem_at(problem, NO_ORIGIN, "Type the name of a file.");
    text_format(path, sizeof path, "%s%s%s", home ? home : "", typed + (home != NULL),
                path_has_suffix(typed, ".play") ? "" : ".play");
    if (file_exists(path))
        return problem_at(problem, NO_ORIGIN, "That file is there already. Type another name.");
    char *text = scene_text(box, title_of(path).text);
    bool written = file_replace(path, NULL, text, strlen(text), problem);
    free(text);
    if (written)
        ui_say(ui, TONE_GOOD, "Written. Try it: dangerclose run %s", path);
    return written;
}

void export_open(sandbox *box)
{
    dialog_ask_text(box->practice.ui, "Export as a test",
                    "The file to write. Its name is the scenario's title.",
                    file_exists("scene.play") ? file_unused_name("scene.play").text : "scene.play",
                    take_path, box);
}
