/* Shows the forecast of a grave action and names its worst result. Only the insist key goes
 * ahead, so that a repeated Enter cannot. */
#include "ui/play/prompt.h"

#include "ui/play/act.h"
#include "ui/play/aim.h"
#include "ui/view/frame.h"
#include "ui/view/hints.h"
#include "ui/view/panel.h"
#include "ui/view/victims.h"

typedef struct prompt {
    screen screen;
    command command;
    bool over_aim;
    forecast forecast;
} prompt;

static phrase consequence_of(const game *game, const victim *victim)
{
    phrase name = phrase_name(game, game_actor(game, victim->who));
    const char *will = victim->chance < 100 ? "may" : "will";
    if (victim->fate != FATE_STANDS)
        return phrase_of("This %s %s %s", will, victim->fate == FATE_KILLED ? "kill" : "down",
                         name.text);
    if (victim->response != RESPONSE_TURNS && victim->succumbs)
        return phrase_of("What lingers may fell %s", name.text);
    if (victim->response != RESPONSE_TURNS)
        return phrase_of("This %s hurt %s", will, name.text);
    return phrase_of("%s %s turn on you", phrase_capitalised(name.text).text, will);
}

/* From 0 for what needs no question. Above 1 it is grave. */
static int severity_of(const victim *victim)
{
    if (victim->side == SIDE_HOSTILE && !victim->wrongful)
        return 0;
    if (victim->fate != FATE_STANDS)
        return victim->fate == FATE_KILLED ? 4 : 3;
    return victim->response == RESPONSE_TURNS || victim->succumbs
               ? 2
               : victim->harmed && !victim->is_user;
}

static phrase question_of(const game *game, const forecast *forecast)
{
    const victim *worst = NULL;
    int count = 0;
    LIST_EACH (const victim, each, forecast->victims) {
        if (severity_of(each) < (forecast->grave ? 2 : 1))
            continue;
        count++;
        if (!worst || severity_of(each) > severity_of(worst))
            worst = each;
    }
    if (!worst && forecast->disturbs)
        return phrase_of("Swapping may break %s revive.",
                         phrase_possessive(game, game_actor(game, forecast->disturbs)).text);
    if (!worst)
        return phrase_of("Go ahead?");
    return count == 1 ? phrase_of("%s.", consequence_of(game, worst).text)
                      : phrase_of("%s (+%d more).", consequence_of(game, worst).text, count - 1);
}

static void draw_prompt(screen *self, ui *ui)
{
    const prompt *prompt = (const struct prompt *)self;
    const forecast *forecast = &prompt->forecast;
    point at =
        point_equal(prompt->command.at, NOWHERE) ? game_player(ui->game)->at : prompt->command.at;
    frame_prepare(ui, at);
    rect area = aim_draw_scene(ui, forecast, at, true);
    panel_draw_heading(ui, &area, "Are you sure?", "");
    if (forecast->victims.count > 0)
        victims_draw(ui, area, forecast);
    pen pen = hints_begin(ui);
    pen.end -= 26;
    pen_format(&pen, STYLE(COLOUR_DANGER, BOLD | REVERSE), " %s ",
               question_of(ui->game, forecast).text);
    pen.end += 26;
    pen.x += 2;
    hints_add(ui, &pen, ACTION_INSIST, "go ahead");
    hints_add(ui, &pen, ACTION_CANCEL, "cancel");
}

static void take_prompt_input(screen *self, ui *ui, input input)
{
    const prompt *prompt = (const struct prompt *)self;
    input = hints_resolve(ui, input);
    action action = ui_action(ui, input);
    if (action == ACTION_INSIST) {
        ui_pop(ui);
        if (prompt->over_aim)
            ui_pop(ui);
        act_perform(ui, prompt->command);
    } else if (action == ACTION_CANCEL || input.type == INPUT_RIGHT_CLICK ||
               (action == ACTION_NONE && input.key == 'N')) {
        ui_pop(ui);
    } else {
        panel_scroll(ui, input);
    }
}

static void release_prompt(screen *self)
{
    forecast_free(&((prompt *)self)->forecast);
}

void prompt_open(ui *ui, command command, bool over_aim)
{
    prompt *prompt = allocate(sizeof *prompt);
    *prompt = (struct prompt){
        .screen = {.draw = draw_prompt, .input = take_prompt_input, .release = release_prompt},
        .command = command,
        .over_aim = over_aim};
    forecast_command(ui->game, game_player(ui->game), command, &prompt->forecast);
    ui->drop_type_ahead = true;
    ui->panel->scroll = 0;
    ui_push(ui, &prompt->screen);
}
