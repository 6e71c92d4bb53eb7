/* Each hint's columns are recorded as it is drawn, so that a click can be turned back into its
 * key. */
#include "ui/view/hints.h"

#include "ui/view/frame.h"

pen hints_begin(ui *ui)
{
    ui->hints->count = 0;
    return pen_in(&ui->canvas, ui->frame->hints, 0);
}

void hints_add(ui *ui, pen *pen, action action, const char *does)
{
    int from = pen->x;
    for (int index = 0; index < ui->hints->count; index++)
        if (ui->hints->spots[index].action == action)
            return;
    pen_hint(pen, bindings_label(&ui->bindings, action).text, does);
    if (pen->x > from && ui->hints->count < HINT_LIMIT)
        ui->hints->spots[ui->hints->count++] = (struct hint_spot){from, pen->x - 1, action};
}

input hints_resolve(const ui *ui, input input)
{
    if (input.type != INPUT_CLICK || input.at.y != ui->frame->hints.y)
        return input;
    for (const struct hint_spot *spot = ui->hints->spots;
         spot < ui->hints->spots + ui->hints->count; spot++)
        if (input.at.x >= spot->from && input.at.x < spot->to)
            return input_key(ui->bindings.keys[spot->action][0]);
    return input;
}
