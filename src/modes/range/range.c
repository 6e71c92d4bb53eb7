/* Opens the range on a script's first scenario, and hooks its tools into the playing screen. */
#include "modes/range/range.h"

#include "modes/range/sandbox.h"
#include "modes/range/tools.h"
#include "script/statements/statements.h"
#include "store/files/file.h"

static void draw(guide *self, ui *ui, rect area)
{
    tools_draw_hints((sandbox *)self, pen_in(&ui->canvas, area, 0));
}

static bool take_input(guide *self, ui *ui, input input)
{
    sandbox *box = (sandbox *)self;
    if (input.type == INPUT_CLICK)
        return tools_click(box, input.at);
    return tools_key_is_free(ui, input.key) && tools_use_key(box, input.key);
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

static void after(guide *self, ui *ui, command command)
{
    (void)ui;
    sandbox_note((sandbox *)self, command);
}

static void release(guide *self)
{
    sandbox_free((sandbox *)self);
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
    char *usual = path_join(setup->data, "range.play");
    bool fine = set_scene(box, path ? path : usual, problem);
    free(usual);
    if (!fine) {
        sandbox_free(box);
        return false;
    }
    sandbox_settle(box);
    if (!path)
        box->fixed = box->changes.count;
    box->practice.guide = (guide){.title = "The range",
                                  .rows = 1,
                                  .draw = draw,
                                  .input = take_input,
                                  .menu_name = "tools",
                                  .open_menu = open_menu,
                                  .before = before,
                                  .after = after,
                                  .release = release};
    practice_attach(&box->practice, ui);
    ui_say(ui, TONE_NEWS, "Throw something (%s), then compare it under every mode.",
           bindings_label(&ui->bindings, ACTION_THROW).text);
    return true;
}
