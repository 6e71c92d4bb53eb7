/* Shows the outlook of a command before it is given. A direction tries that step instead, and the
 * same direction again takes it. If the command is grave its worst result is named, and only the
 * insist key goes ahead, so that a repeated key cannot. */
#include "play/play.h"

#include "screens/screens.h"
#include "ui/phrase.h"
#include "view/frame.h"
#include "view/hints.h"
#include "view/panel.h"
#include "view/warning.h"

typedef struct prompt {
    screen screen;
    command command;
    bool over_aim;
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
    int hit = 0;
    LIST_EACH (const victim, each, forecast->victims) {
        hit += each->harmed && (each->side != SIDE_HOSTILE || each->wrongful);
        if (severity_of(each) >= (forecast->grave ? 2 : 1) &&
            (!worst || severity_of(each) > severity_of(worst)))
            worst = each;
    }
    if (!worst && forecast->disturbs)
        return phrase_of("Swapping may break %s revive.",
                         phrase_possessive(game, game_actor(game, forecast->disturbs)).text);
    if (!worst)
        return phrase_of("Go ahead?");
    int more = hit - worst->harmed;
    return more == 0 ? phrase_of("%s.", consequence_of(game, worst).text)
                     : phrase_of("%s; %d more %s hit.", consequence_of(game, worst).text, more,
                                 more == 1 ? "is" : "are");
}

static point place_of(const game *game, command command)
{
    point at = game_player(game)->at;
    return command.verb == VERB_MOVE          ? point_step(at, command.what)
           : point_equal(command.at, NOWHERE) ? at
                                              : command.at;
}

static void draw_prompt_hints(ui *ui, command command, const outlook *outlook)
{
    pen pen = hints_begin(ui);
    bool is_grave = act_is_grave(ui, outlook);
    /* What a quick action does at once is asked about before what a wait would add. */
    const forecast *action = !outlook                ? NULL
                             : outlook->action.grave ? &outlook->action
                                                     : &preview_to_draw(ui, outlook)->action;
    pen.end -= 26;
    if (!outlook)
        pen_text(
            &pen, STYLE(COLOUR_DANGER, BOLD),
            act_refusal_phrase(ui, command, check_command(ui->game, game_player(ui->game), command))
                .text);
    else if (is_grave && outlook->outcome_odds[OUTCOME_RUN_LOST] == 0 &&
             (action->grave || action->disturbs))
        pen_format(&pen, STYLE(COLOUR_DANGER, BOLD | REVERSE), " %s%s ",
                   action->grave && !outlook->action.grave ? "If you wait: " : "",
                   question_of(ui->game, action).text);
    else
        warning_write(ui, &pen, outlook);
    pen.end += 26;
    pen.x += pen.x > 0 ? 2 : 0;
    if (outlook)
        hints_add(ui, &pen, is_grave ? ACTION_INSIST : ACTION_CONFIRM, "go ahead");
    hints_add(ui, &pen, ACTION_CANCEL, "cancel");
    if (!is_grave && (command.verb == VERB_MOVE || command.verb == VERB_WAIT))
        pen_hint(&pen, "arrows", "try a step; twice takes it");
}

static void draw_prompt(screen *self, ui *ui)
{
    command command = ((const prompt *)self)->command;
    const outlook *outlook =
        preview_draw_command(ui, command, place_of(ui->game, command), NO_REFERENCE);
    draw_prompt_hints(ui, command, outlook);
}

/* Trying a step opens on a wait, so the key for waiting must only show that, and not take it. */
static bool is_said_again(const ui *ui, command command, input input)
{
    action action = ui_action(ui, input);
    if (input.type == INPUT_CLICK)
        return point_equal(frame_tile(ui, input), place_of(ui->game, command));
    return action == ACTION_CONFIRM || (command.verb == VERB_MOVE && (int)action == command.what) ||
           (command.verb == VERB_REVIVE && action == ACTION_REVIVE);
}

static void take_prompt_input(screen *self, ui *ui, input input)
{
    prompt *prompt = (struct prompt *)self;
    input = hints_resolve(ui, input);
    action action = ui_action(ui, input);
    const outlook *outlook = preview_take(ui, prompt->command);
    bool is_grave = act_is_grave(ui, outlook);
    bool may_steer = prompt->command.verb == VERB_MOVE || prompt->command.verb == VERB_WAIT;
    if (outlook && is_grave && action == ACTION_INSIST) {
        ui_pop(ui);
        if (prompt->over_aim)
            ui_pop(ui);
        act_perform(ui, prompt->command);
    } else if (outlook && !is_grave && is_said_again(ui, prompt->command, input)) {
        ui_pop(ui);
        act_commit(ui, prompt->command);
    } else if (may_steer && action_is_direction(action)) {
        prompt->command = (command){VERB_MOVE, (int32_t)action, NOWHERE};
    } else if (may_steer && action == ACTION_WAIT) {
        prompt->command = command_bare(VERB_WAIT, NOWHERE);
    } else if (action == ACTION_CANCEL || action == ACTION_PREVIEW ||
               input.type == INPUT_RIGHT_CLICK || (action == ACTION_NONE && input.key == 'N')) {
        ui_pop(ui);
    } else if (!panel_scroll(ui, input)) {
        menus_open_reference(ui, action);
    }
}

void prompt_open(ui *ui, command command, bool over_aim)
{
    prompt *prompt = allocate(sizeof *prompt);
    *prompt = (struct prompt){.screen = {.draw = draw_prompt, .input = take_prompt_input},
                              .command = command,
                              .over_aim = over_aim};
    ui->drop_type_ahead |= command.verb == VERB_MOVE || act_is_grave(ui, preview_take(ui, command));
    ui->panel->scroll = 0;
    ui_push(ui, &prompt->screen);
}
