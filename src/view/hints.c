/* Each hint's columns are recorded as it is drawn, so that a click can be turned back into its
 * key. */
#include "view/hints.h"

#include "view/frame.h"

pen hints_begin(ui *ui)
{
    return pen_in(&ui->canvas, ui->frame->hints, 0);
}

void hints_add_spot(ui *ui, rect area, action action)
{
    if (area.width > 0 && ui->hints->count < HINT_LIMIT)
        ui->hints->spots[ui->hints->count++] = (struct hint_spot){area, action};
}

void hints_add(ui *ui, pen *pen, action action, const char *does)
{
    int from = pen->x;
    for (int index = 0; index < ui->hints->count; index++)
        if (ui->hints->spots[index].action == action)
            return;
    pen_hint(pen, bindings_label(&ui->bindings, action).text, does);
    hints_add_spot(ui, (rect){from, pen->y, pen->x - 1 - from, 1}, action);
}

input hints_resolve(const ui *ui, input input)
{
    if (input.type != INPUT_CLICK)
        return input;
    for (const struct hint_spot *spot = ui->hints->spots;
         spot < ui->hints->spots + ui->hints->count; spot++)
        if (rect_contains(spot->area, input.at))
            return input_key(ui->bindings.keys[spot->action][0]);
    return input;
}
