/* Turns a scenario into a vector, step by step, and writes it out. */
#include "vectors/export.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "script/runner.h"
#include "store/rules.h"
#include "vectors/checks.h"
#include "vectors/rulebook.h"

/* ---- Steps ----------------------------------------------------------------------------------- */
/* A step is its note's facts, and whatever its hit holds besides the defaults. */

static void put_unless(json_t *object, const char *key, int64_t value, int64_t usual)
{
    if (value != usual)
        json_put(object, key, terms_time(value));
}

static void put_status(terms *terms, json_t *object, const dc_hit *hit, int32_t index)
{
    const dc_affliction *status = &hit->statuses[index];
    json_put(object, "status", terms_word(terms, DC_NAMES_STATUS, status->status));
    put_unless(object, "chance", status->chance, 100);
    put_unless(object, "duration", status->duration, 0);
    put_unless(object, "amount", status->amount, 0);
    put_unless(object, "every", status->every, 0);
    put_unless(object, "step", status->step, 0);
    put_unless(object, "strength", hit->strengths[index], 100);
    if (*status->key)
        json_put(object, "key", json_text(status->key));
}

static void put_lists(terms *terms, json_t *step, const dc_hit *hit)
{
    if (hit->status_count > 0)
        json_put(step, "statuses", json_array());
    for (int32_t i = 0; i < hit->status_count; i++) {
        json_t *status = json_object();
        put_status(terms, status, hit, i);
        json_append(json_object_get(step, "statuses"), status);
    }
    if (hit->cure_count > 0)
        json_put(step, "cures", json_array());
    for (int32_t i = 0; i < hit->cure_count; i++)
        json_append(json_object_get(step, "cures"),
                    terms_word(terms, DC_NAMES_STATUS, hit->cures[i]));
    if (hit->cure_tags)
        json_put(step, "cure_tags", json_array());
    for (int32_t tag = 0; tag < DC_MAX_TAGS; tag++)
        if (hit->cure_tags >> tag & 1)
            json_append(json_object_get(step, "cure_tags"), terms_word(terms, DC_NAMES_TAG, tag));
}

static void put_hit(terms *terms, json_t *step, const dc_hit *hit)
{
    json_put(step, "kind", terms_word(terms, DC_NAMES_KIND, (int32_t)hit->kind));
    json_put(step, "amount", json_integer(hit->amount));
    put_unless(step, "push", hit->push, 0);
    put_unless(step, "distance", hit->distance, 0);
    put_unless(step, "radius", hit->radius, 0);
    put_unless(step, "self", hit->self_percent, DC_NONE);
    if (hit->element != DC_ELEMENT_NONE)
        json_put(step, "element", terms_word(terms, DC_NAMES_ELEMENT, hit->element));
    if (hit->flags & DC_HIT_MAGIC)
        json_put(step, "magic", json_true());
    if (hit->flags & DC_HIT_LETHAL)
        json_put(step, "lethal", json_true());
    put_lists(terms, step, hit);
    put_unless(step, "immunity", hit->immunity, 0);
}

static json_t *steps_json(terms *terms, const script_note *note)
{
    json_t *step = terms_object(terms, "do", note->name, note->facts);
    const dc_hit *hit = note->hit;
    if (hit && hit->cause.action) /* the script's own number is in the low bits */
        json_put(step, "action", json_integer((json_int_t)(hit->cause.action & INT32_MAX)));
    if (strcmp(note->name, "afflict") == 0 && hit)
        put_status(terms, step, hit, 0);
    if (text_find((const char *const[]){"hit", "heal", "forecast", NULL}, note->name) >= 0 && hit)
        put_hit(terms, step, hit);
    if (strcmp(note->name, "forecast") == 0 && hit && (hit->flags & DC_HIT_HELPFUL))
        json_put(step, "helpful", json_true());
    if (note->line->must_be_refused)
        json_put(step, "refused", json_true());
    return step;
}

/* ---- Drafts ---------------------------------------------------------------------------------- */
/* Whatever a scenario sets up before its first step or check becomes the vector's opening. The
 * rules are written last, when it is known which statuses and modes the vector names. */

/* The rules from some point on, and the step that will say what changed; NULL for the opening. */
typedef struct edition {
    dc_world *rules;
    json_t *step;
} edition;

/* An actor before the present statement; the portrait of a new one is NULL. */
typedef struct sitter {
    dc_actor actor;
    json_t *portrait;
} sitter;

/* One vector, written down while its scenario runs. */
typedef struct draft {
    terms terms;
    topics topics;
    json_t *teams, *actors, *steps;
    LIST(edition) editions; /* empty until the opening is over */
    json_t *checks;         /* of the last step, while expectations follow one another */
    dc_world *dice;         /* has the game's random stream, so that each roll can be read */
    bool expects;
    /* About the present statement: */
    bool has_note, needs_game, rolls_matter, moves_clock;
    dc_time began;
    json_t *step, *rolls;
    LIST(sitter) sitters;
    check check;
} draft;

/* For a scenario that has just begun with this game. */
static draft *draft_new(const game *game)
{
    draft *draft = allocate(sizeof *draft);
    draft->steps = json_array();
    draft->rolls = json_array();
    draft->dice = or_abort(dc_world_new(NULL));
    dc_seed(draft->dice, game->seed);
    return draft;
}

static void draft_free(draft *draft)
{
    LIST_EACH (edition, each, draft->editions)
        dc_world_free(each->rules);
    LIST_EACH (sitter, each, draft->sitters)
        json_decref(each->portrait);
    LIST_FREE(draft->editions);
    LIST_FREE(draft->sitters);
    json_decref(draft->teams);
    json_decref(draft->actors);
    json_decref(draft->steps);
    json_decref(draft->rolls);
    dc_world_free(draft->dice);
    free(draft);
}

static json_t *add_step(draft *draft, json_t *step)
{
    topics_add_keys(&draft->topics, step);
    json_append(draft->steps, step);
    return step;
}

static void add_edition(draft *draft, const dc_world *world, json_t *step)
{
    dc_world *rules = rules_copy(world);
    LIST_PUSH(draft->editions, ((edition){rules, step}));
}

static void end_opening(draft *draft, const dc_world *world)
{
    if (draft->editions.count > 0)
        return;
    add_edition(draft, world, NULL);
    draft->teams = cast_teams(world);
    draft->actors = cast_actors(&draft->terms);
    for (size_t i = 0; i < json_array_size(draft->actors); i++)
        topics_add_keys(&draft->topics, json_array_get(draft->actors, i));
}

static void add_sitters(draft *draft, const dc_world *world, dc_actor actor, bool is_new)
{
    json_t *portrait = is_new ? NULL : cast_portrait(&draft->terms, actor);
    LIST_PUSH(draft->sitters, ((sitter){actor, portrait}));
    for (dc_actor pet = DC_NOBODY; (pet = dc_next_pet(world, actor, pet));)
        add_sitters(draft, world, pet, false);
}

static void begin_check(draft *draft, const script_note *note)
{
    if (!draft->checks) {
        draft->checks = json_array();
        add_step(draft, json_pack("{ss so}", "do", "check", "expect", draft->checks));
    }
    draft->check = (check){.terms = &draft->terms, .topics = &draft->topics};
    draft->needs_game |= !check_begin(&draft->check, note);
    json_append(draft->checks, draft->check.json);
    draft->expects = true;
}

/* What the runner tells its host during a statement. */
static void draft_take_note(draft *draft, const script_note *note)
{
    const dc_world *world = note->line->game->world;
    draft->terms.scenario = note->line->scenario;
    draft->has_note = true;
    switch (note->type) {
    case NOTE_STEP:
    case NOTE_CLOCK:
        end_opening(draft, world);
        topics_add_relations(&draft->topics);
        draft->step = add_step(draft, steps_json(&draft->terms, note));
        draft->expects |= note->line->must_be_refused;
        draft->moves_clock = note->type == NOTE_CLOCK;
        draft->began = dc_now(world);
        break;
    case NOTE_DETAIL:
        json_put(draft->step, note->name, terms_value(&draft->terms, note->facts));
        topics_add_keys(&draft->topics, draft->step);
        break;
    case NOTE_NEWCOMER:
    case NOTE_ACTOR:
        if (draft->editions.count > 0)
            add_sitters(draft, world, (dc_actor)note->facts->number, note->type == NOTE_NEWCOMER);
        break;
    case NOTE_SUBJECT:
        end_opening(draft, world);
        begin_check(draft, note);
        break;
    case NOTE_FIELD:
        check_name_field(&draft->check, note);
        break;
    case NOTE_CONDITION:
        draft->needs_game |= !check_add_condition(&draft->check, note);
        break;
    }
}

static void draft_take_events(draft *draft, const game *game)
{
    LIST_EACH (const game_event, event, game->events) {
        if (event->type == EVENT_RULE)
            topics_add_event(&draft->topics, game->world, &event->rule);
        else
            draft->needs_game = true;
    }
}

static int32_t draft_take_roll(draft *draft, const dc_roll_info *roll, int32_t forced)
{
    if (!draft->step || draft->moves_clock)
        return forced; /* the game's own, so the scenario will be skipped */
    int32_t result =
        forced ? forced
               : dc_roll(draft->dice, roll->purpose, roll->sides, roll->chance, roll->source);
    draft->rolls_matter |= forced || (roll->chance > 0 && roll->chance < roll->sides);
    json_append(draft->rolls, json_pack("{so si}", "status",
                                        terms_word(&draft->terms, DC_NAMES_STATUS, roll->status),
                                        "roll", result));
    return result;
}

static void add_actor_steps(draft *draft)
{
    LIST_EACH (sitter, each, draft->sitters) {
        json_t *changes = cast_changes(&draft->terms, each->actor, each->portrait);
        if (json_object_size(changes) > 0) {
            json_t *step = terms_object(&draft->terms, "do", each->portrait ? "adjust" : "add",
                                        (const fact[]){actor_fact("actor", each->actor), {0}});
            json_object_update(step, changes);
            add_step(draft, step);
        }
        json_decref(changes);
        json_decref(each->portrait);
    }
    draft->sitters.count = 0;
}

/* These give no note, since what they do can be read from the game. */
static bool take_quiet_statement(draft *draft, const statement *statement, const game *game)
{
    bool is_seed = statement_begins(statement, "seed");
    bool is_rules = statement_begins(statement, "mode") || statement_begins(statement, "set") ||
                    statement_begins(statement, "rules") || statement_begins(statement, "load");
    if (is_seed)
        dc_seed(draft->dice, game->seed);
    if (is_rules && draft->editions.count > 0)
        add_edition(draft, game->world, add_step(draft, json_pack("{ss}", "do", "rules")));
    return is_seed || is_rules || statement_begins(statement, "roll");
}

/* Call it after each statement that was fine. False if a vector cannot say what that one did. */
static bool draft_end_statement(draft *draft, const statement *statement, const game *game)
{
    bool is_said = draft->has_note || take_quiet_statement(draft, statement, game);
    add_actor_steps(draft);
    if (draft->moves_clock)
        json_put(draft->step, "time", json_integer(game_now(game) - draft->began));
    if (json_object_get(draft->step, "kind")) /* only a hit has one */
        topics_add_outcome(&draft->topics, game->world, &draft->terms.scenario->outcome);
    if (draft->rolls_matter)
        json_put(draft->step, "rolls", json_copy(draft->rolls));
    if (!statement_is_expectation(statement))
        draft->checks = NULL;
    json_array_clear(draft->rolls);
    draft->has_note = draft->rolls_matter = draft->moves_clock = false;
    draft->step = draft->check.json = NULL;
    return is_said && !draft->needs_game;
}

/* Whether it has a check, or a step that must be refused. */
static bool draft_expects(const draft *draft)
{
    return draft->expects;
}

/* Fills in each step that changes the rules, and returns those of the opening. */
static json_t *write_editions(draft *draft)
{
    for (bool more = true; more;) {
        more = false;
        LIST_EACH (const edition, each, draft->editions)
            more |= rulebook_gather(&draft->terms, each->rules);
    }
    json_t *opening = rulebook_json(&draft->terms, draft->editions.items->rules);
    json_t *before = json_incref(opening);
    for (int32_t i = 1; i < draft->editions.count; i++) {
        json_t *after = rulebook_json(&draft->terms, draft->editions.items[i].rules);
        json_put(draft->editions.items[i].step, "rules", terms_changes(before, after));
        json_decref(before);
        before = after;
    }
    json_decref(before);
    return opening;
}

/* Adds the topics, rules, teams, actors and steps of a draft that expects something. */
static void draft_finish(draft *draft, json_t *vector)
{
    json_t *rules = write_editions(draft);
    for (int32_t id = 0; id < DC_MAX_NAMES; id++)
        if (draft->terms.statuses[id])
            draft->topics.needed |= TOPIC_STATUSES;
    json_put(vector, "topics", topics_json(&draft->topics));
    json_put(vector, "rules", rules);
    json_put(vector, "teams", json_incref(draft->teams));
    json_put(vector, "actors", json_incref(draft->actors));
    json_put(vector, "steps", json_incref(draft->steps));
}

/* ---- Writing --------------------------------------------------------------------------------- */
/* Runs a script's scenarios one after another, each with a draft that listens to the runner. */

enum { VECTORS_VERSION = 1 };

typedef struct exporter {
    runner *runner;
    draft *draft;
    const script *script;
    FILE *out, *notes;
} exporter;

static void on_note(void *context, const script_note *note)
{
    draft_take_note(((exporter *)context)->draft, note);
}

static void on_events(void *context, const game *game)
{
    draft_take_events(((exporter *)context)->draft, game);
}

static int32_t on_roll(void *context, const dc_roll_info *roll, int32_t forced)
{
    return draft_take_roll(((exporter *)context)->draft, roll, forced);
}

static void write_vector(const exporter *exporter, const char *title)
{
    const char *slash = strrchr(exporter->script->name, '/');
    json_t *vector = json_pack("{si so so}", "version", VECTORS_VERSION, "name", json_text(title),
                               "file", json_text(slash ? slash + 1 : exporter->script->name));
    draft_finish(exporter->draft, vector);
    (void)json_dumpf(vector, exporter->out, JSON_COMPACT);
    (void)fputc('\n', exporter->out);
    json_decref(vector);
}

static verdict report(const exporter *exporter, verdict verdict, const problem *problem)
{
    (void)fprintf(exporter->notes, "%s\n", problem->text);
    return verdict;
}

static verdict export_scenario(const exporter *exporter, int32_t first)
{
    const script *script = exporter->script;
    const statement *statements = script->statements.items;
    const char *title = statement_title(&statements[first]);
    int32_t end = script_scenario_end(script, first);
    problem problem;
    for (int32_t i = first + 1; i < end; i++) {
        verdict verdict = runner_step(exporter->runner, script, i, &problem);
        if (verdict != VERDICT_FINE)
            return report(exporter, verdict, &problem);
        if (!draft_end_statement(exporter->draft, &statements[i], runner_game(exporter->runner))) {
            problem_at(&problem, (origin){script->name, statements[i].line},
                       "skipped '%.100s': '%.60s' needs the game's grid or content", title,
                       statements[i].text);
            return report(exporter, VERDICT_FINE, &problem);
        }
    }
    if (!draft_expects(exporter->draft)) {
        problem_at(&problem, (origin){script->name, statements[first].line},
                   "this scenario expects nothing");
        return report(exporter, VERDICT_FAILED, &problem);
    }
    write_vector(exporter, title);
    return VERDICT_FINE;
}

verdict export_vectors(runner_setup setup, const script *script, FILE *out, FILE *notes)
{
    exporter exporter = {.script = script, .out = out, .notes = notes};
    if (script->statements.count == 0) {
        problem problem;
        problem_at(&problem, (origin){script->name, 1}, "there is no scenario to export");
        return report(&exporter, VERDICT_FAILED, &problem);
    }
    setup.context = &exporter;
    setup.on_game = NULL;
    setup.on_events = on_events;
    setup.on_note = on_note;
    setup.on_roll = on_roll;
    exporter.runner = runner_new(&setup);
    verdict worst = VERDICT_FINE;
    for (int32_t i = 0; i < script->statements.count; i = script_scenario_end(script, i)) {
        runner_restart(exporter.runner);
        exporter.draft = draft_new(runner_game(exporter.runner));
        verdict verdict = export_scenario(&exporter, i);
        draft_free(exporter.draft);
        worst = verdict > worst ? verdict : worst;
    }
    runner_free(exporter.runner);
    return worst;
}
