/* The range: a sandbox, and the tools that change it. */
#include "modes/range.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "campaign/progress.h"
#include "formats/file.h"
#include "play/play.h"
#include "play/ui.h"
#include "script/script.h"
#include "script/statements.h"
#include "sim/actor.h"
#include "store/rules.h"
#include "ui/page.h"
#include "ui/phrase.h"

/* ---- The sandbox ----------------------------------------------------------------------------- */
/* The scene's history: every change is kept as a statement. Undo restarts the game and runs all
 * the earlier statements again, so it needs no knowledge of what each one changed. */

enum { SMALL_WIDTH = 15, SMALL_HEIGHT = 11 }; /* a fight's board, with a wall round it */

static sandbox *sandbox_new(const runner_setup *setup)
{
    sandbox *box = allocate(sizeof *box);
    box->seed = setup->seed ? *setup->seed : 1;
    box->setup = (runner_setup){.content = setup->content,
                                .rules = setup->rules,
                                .data = setup->data,
                                .shelf = setup->shelf,
                                .seed = &box->seed,
                                .difficulty = setup->difficulty};
    practice_init(&box->practice, box->setup);
    return box;
}

static void drop_changes(sandbox *box, int32_t count)
{
    while (box->changes.count > count)
        free(box->changes.items[--box->changes.count].text);
}

static void sandbox_free(guide *self)
{
    sandbox *box = (sandbox *)self;
    drop_changes(box, 0);
    LIST_FREE(box->changes);
    runner_free(box->practice.runner);
    free(box);
}

const char *sandbox_sequel(const change *change)
{
    if (change->opens)
        return change->intends ? "open\nintend\n" : "open\n";
    return change->intends ? "intend\n" : "";
}

/* Opens a small board, and has every creature show its act. It counts as part of the last change.
 */
static void sandbox_settle(sandbox *box)
{
    const game *game = runner_game(box->practice.runner);
    change added = {.opens = !game->board.is_open && game->board.width <= SMALL_WIDTH &&
                             game->board.height <= SMALL_HEIGHT &&
                             campaign_progress(game)->outcome == RUN_NONE};
    LIST_EACH (actor *const, each, game->living)
        added.intends |= (*each)->act.kind == ACT_UNDECIDED && (*each)->kind != NO_REFERENCE &&
                         *each != game_player(game);
    if (box->changes.count == 0 || !*sandbox_sequel(&added))
        return;
    change *last = &box->changes.items[box->changes.count - 1];
    last->opens |= added.opens;
    last->intends |= added.intends;
    runner_say(box->practice.runner, sandbox_sequel(&added), &(problem){0});
}

void sandbox_replay(const sandbox *box, runner *runner, int32_t count)
{
    problem problem;
    for (int32_t index = 0; index < count; index++) {
        runner_say(runner, box->changes.items[index].text, &problem);
        runner_say(runner, sandbox_sequel(&box->changes.items[index]), &problem);
        runner_forget_events(runner);
    }
}

/* Goes back to before one of the changes, and drops it and all after it. */
static void sandbox_rewind(sandbox *box, int32_t count)
{
    journal *journal = &box->practice.ui->journal;
    if (count < box->changes.count)
        hit_history_retract(&journal->history, box->changes.items[count].hits_seen);
    drop_changes(box, count);
    box->practice.live = false;
    runner_restart(box->practice.runner);
    sandbox_replay(box, box->practice.runner, count);
    sandbox_settle(box);
    box->practice.live = true;
    game *game = runner_game(box->practice.runner);
    ui_replace_game(box->practice.ui, game);
    while (journal->history.hits.count &&
           journal->history.hits.items[journal->history.hits.count - 1].turn > game->turns)
        journal->history.hits.count--;
}

/* A rules file is written out as what it changed, so that the scene depends on no other file. */
static char *statement_text(const statement *statement, const dc_world *before,
                            const dc_world *after)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = or_abort(open_memstream(&text, &size));
    if (statement->body) {
        (void)fprintf(out, "%s\n%send", statement->text, statement->body);
    } else if (before) {
        (void)fputs("rules\n", out);
        rules_print(after, before, out);
        (void)fputs("end", out);
    } else {
        (void)fputs(statement->text, out);
    }
    (void)fclose(out);
    return or_abort(text);
}

static bool sandbox_step(sandbox *box, const script *script, int32_t index, problem *problem)
{
    const statement *statement = &script->statements.items[index];
    if (statement_title(statement))
        return problem_at(problem, NO_ORIGIN, "the range holds one scenario");
    int64_t hits_seen = box->practice.ui ? box->practice.ui->journal.history.added : 0;
    dc_world *before = statement_begins(statement, "rules")
                           ? rules_copy(runner_game(box->practice.runner)->world)
                           : NULL;
    bool fine = runner_step(box->practice.runner, script, index, problem) == VERDICT_FINE;
    if (fine && !statement_is_expectation(statement))
        LIST_PUSH(box->changes,
                  (change){.text = statement_text(statement, before,
                                                  runner_game(box->practice.runner)->world),
                           .hits_seen = hits_seen});
    else if (!fine && box->practice.ui)
        sandbox_rewind(box, box->changes.count);
    dc_world_free(before);
    return fine;
}

bool sandbox_say(sandbox *box, const char *text, problem *problem)
{
    script said;
    if (!script_parse("range", text, strlen(text), &said, problem))
        return false;
    bool fine = true;
    for (int32_t index = 0; fine && index < said.statements.count; index++)
        fine = sandbox_step(box, &said, index, problem);
    script_free(&said);
    sandbox_settle(box);
    return fine;
}

/* ---- Tools ----------------------------------------------------------------------------------- */
/* The range's tools and their menu. Most are a statement with blanks to fill. */

static void aim_picked(sandbox *box)
{
    problem problem;
    const game *game = box->practice.ui->game;
    const item *item = game_item(game, box->picked);
    if (item->mana > actor_mana(game, game_player(game)))
        sandbox_say(box, phrase_of("adjust you mana=%d", item->mana).text, &problem);
    if (item->needs_special)
        sandbox_say(box, phrase_of("afflict you special key=%s", name_wording(item->id).text).text,
                    &problem);
    if (item->class != CLASS_GEAR && item->class != CLASS_GOODS)
        aim_or_use(box->practice.ui, box->picked);
}

static void undo(sandbox *box)
{
    if (box->changes.count == box->fixed) {
        ui_say(box->practice.ui, TONE_PLAIN, "There is nothing to undo.");
        return;
    }
    const char *text = box->changes.items[box->changes.count - 1].text;
    phrase undone = phrase_of("%.*s", (int)strcspn(text, "\n"), text);
    sandbox_rewind(box, box->changes.count - 1);
    ui_say(box->practice.ui, TONE_PLAIN, "Undone: %s", undone.text);
}

static void start_again(sandbox *box)
{
    sandbox_rewind(box, box->fixed);
    ui_say(box->practice.ui, TONE_PLAIN, "The scene is as it began.");
}

static void tools_open(sandbox *box);

static const tool tools[] = {
    {'A', "Add someone", "A creature, or a dummy that stands still, on any side.",
     "actor {creature} side={side} at={tile}", NULL, "add"},
    {'V', "Move someone", "To any free tile, yourself included.", "adjust {who} at={tile}", NULL,
     NULL},
    {'J', "Change a side", "Someone joins another side, and the next hit sees it.",
     "join {who} {side}", NULL, NULL},
    {'F', "Start or end a fight", "Allies and friends forgive more in a fight than outside one.",
     "combat {who} {switch}", NULL, NULL},
    {'D', "Remove someone", "They leave the scene, and nobody is blamed.", "remove {who}", NULL,
     NULL},
    {'I', "Inflict a status", "Any status on anyone, with no roll and no offence.",
     "afflict {who} {status}", NULL, "status"},
    {'K', "Cure a status", "Removes every dose of it.", "cure {who} {status}", NULL, NULL},
    {'W', "Use any item", "Hands you any grenade, weapon, spell or creature's trick, and aims it.",
     "give you {item}", aim_picked, "item"},
    {'G', "Change the ground", "Walls, water, barrels and the rest.", "terrain {terrain} {tile}",
     NULL, NULL},
    {'E', "Lay a zone", "Fire, gas or oil, in your name.", "zone {zone} {tile} by=you", NULL, NULL},
    {'M', "Change the mode", "The policy that the next hit or tick meets.", "mode {mode}", NULL,
     "mode"},
    {'O', "Change a setting", "Tolerance, revives, falloff and the rest.", "set {setting} {value}",
     NULL, NULL},
    {':', "Type a statement", "Anything that a script can say. See dangerclose-play(5).",
     "{statement}", NULL, NULL},
    {'C', "Compare the modes", "Your last throw, shot or spell under every mode, side by side.",
     NULL, compare_open, "compare"},
    {'U', "Undo", "Takes back the last command or change.", NULL, undo, "undo"},
    {'N', "Start again", "Takes back everything.", NULL, start_again, NULL},
    {'X', "Export as a test", "Writes the scene as a .play file, with its expectations filled in.",
     NULL, export_open, "export"},
    {'L', "List the tools", NULL, NULL, tools_open, "all tools"},
};

static void use_tool(sandbox *box, const tool *tool)
{
    box->tool = tool;
    box->pattern = tool->pattern;
    box->draft[0] = '\0';
    if (tool->pattern)
        blanks_fill(box);
    else
        tool->then(box);
}

/* False if no tool has that key. */
static bool tools_use_key(sandbox *box, int32_t key)
{
    for (const tool *each = tools; each < tools + COUNT_OF(tools); each++) {
        if (each->key == key) {
            use_tool(box, each);
            return true;
        }
    }
    return false;
}

/* A key that the player has bound to something else works only in the menu. */
static bool tools_key_is_free(const ui *ui, int32_t key)
{
    action bound = ui_action(ui, input_key(key));
    return bound == ACTION_NONE || bound == ACTION_UNDO;
}

static void draw_hints(guide *self, ui *ui, rect area)
{
    sandbox *box = (sandbox *)self;
    pen pen = pen_in(&ui->canvas, area, 0);
    int count = 0;
    memset(box->hints, 0, sizeof box->hints);
    for (const tool *each = tools; each < tools + COUNT_OF(tools) && count < HINTED_TOOLS; each++) {
        int start = pen.x;
        if (!each->hint || !tools_key_is_free(ui, each->key))
            continue;
        pen_hint(&pen, key_name(each->key).text, each->hint);
        box->hints[count++] = (struct tool_hint){{start, pen.y, pen.x - start, 1}, each->key};
    }
}

enum { SHOWN_CHANGES = 12 };

static void write_tool(page *self, sheet *sheet)
{
    const sandbox *box = self->context;
    const tool *tool = &tools[page_value(self)];
    sheet_heading(sheet, tool->name);
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", tool->about);
    if (box->changes.count > box->fixed)
        sheet_heading(sheet, "So far");
    int32_t first = box->changes.count - SHOWN_CHANGES;
    for (int32_t index = first > box->fixed ? first : box->fixed; index < box->changes.count;
         index++)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "%s", box->changes.items[index].text);
}

static void choose_tool(page *self, ui *ui, int32_t index)
{
    (void)ui;
    use_tool(self->context, &tools[index]);
}

static void tools_open(sandbox *box)
{
    page *made = page_open(box->practice.ui, sizeof *made, LAYOUT_BESIDE, "The range's tools");
    made->context = box;
    made->write = write_tool;
    made->choose = choose_tool;
    for (int index = 0; tools[index].about; index++)
        page_add(made, tools[index].name, index)->key = (uint8_t)tools[index].key;
}

/* ---- The mode -------------------------------------------------------------------------------- */
/* Opens the range on a script's first scenario, and hooks its tools into the playing screen. */

static bool take_input(guide *self, ui *ui, input input)
{
    sandbox *box = (sandbox *)self;
    for (int index = 0; input.type == INPUT_CLICK && index < HINTED_TOOLS; index++)
        if (rect_contains(box->hints[index].area, input.at))
            return tools_use_key(box, box->hints[index].key);
    return input.type != INPUT_CLICK && tools_key_is_free(ui, input.key) &&
           tools_use_key(box, input.key);
}

static void open_menu(guide *self, ui *ui)
{
    (void)ui;
    tools_open((sandbox *)self);
}

static void before(guide *self, ui *ui, command command)
{
    (void)command;
    ((sandbox *)self)->hits_seen = ui->journal.history.added;
}

/* Keeps a command that the game has already carried out. */
static void after(guide *self, ui *ui, command command)
{
    sandbox *box = (sandbox *)self;
    LIST_PUSH(box->changes,
              (change){.text = duplicate_text(command_wording(ui->game->content, command).text),
                       .hits_seen = box->hits_seen});
}

/* What the scenario does after its set-up can be undone. */
static bool set_scene(sandbox *box, const char *path, problem *problem)
{
    script script;
    if (!script_read(path, &script, problem))
        return false;
    bool fine = script.statements.count > 0 ||
                problem_at(problem, (origin){path, 1}, "there is no scenario");
    int32_t end = fine ? script_scenario_end(&script, 0) : 0;
    for (int32_t index = 1; fine && index < end; index++) {
        const statement *statement = &script.statements.items[index];
        if (statement_is_expectation(statement))
            continue;
        box->fixed += box->fixed == box->changes.count && statement_is_set_up(statement);
        fine = sandbox_step(box, &script, index, problem);
    }
    script_free(&script);
    return fine;
}

bool range_open(ui *ui, const runner_setup *setup, const char *path, problem *problem)
{
    sandbox *box = sandbox_new(setup);
    if (!set_scene(box, path ? path : path_join(setup->data, "range.play").text, problem)) {
        sandbox_free(&box->practice.guide);
        return false;
    }
    sandbox_settle(box);
    if (!path)
        box->fixed = box->changes.count;
    box->practice.guide = (guide){.title = "The range",
                                  .rows = 1,
                                  .draw = draw_hints,
                                  .input = take_input,
                                  .menu_name = "tools",
                                  .open_menu = open_menu,
                                  .before = before,
                                  .after = after,
                                  .release = sandbox_free};
    practice_attach(&box->practice, ui);
    ui_say(ui, TONE_NEWS, "Throw something (%s), then compare it under every mode.",
           bindings_label(&ui->bindings, ACTION_THROW).text);
    return true;
}
