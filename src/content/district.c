/* Looks a map's character up in the piece's marks, then the district's, then the campaign's. */
#include "content/district.h"

#include <string.h>

static const map_mark *mark_in(const mark_list *marks, char symbol)
{
    LIST_EACH (const map_mark, each, *marks)
        if (each->symbol[0] == symbol)
            return each;
    return NULL;
}

const map_mark *find_mark(const content *content, const district *district, const piece *piece,
                          char symbol)
{
    if (symbol == '.' || symbol == '#')
        return NULL;
    const map_mark *found = piece ? mark_in(&piece->marks, symbol) : NULL;
    found = found ? found : mark_in(&district->marks, symbol);
    return found ? found : mark_in(&content->campaign.marks, symbol);
}

int32_t plain_terrain(const content *content, const district *district, char symbol)
{
    if (symbol == '.' || symbol == '#')
        return symbol == '.' ? district->floor : district->wall;
    return content_terrain_of(content, symbol);
}

point piece_size(const piece *piece)
{
    point size = {0, piece->map.count};
    LIST_EACH (char *const, row, piece->map)
        if (*row && (int)strlen(*row) > size.x)
            size.x = (int)strlen(*row);
    return size;
}

bool setting_order_read(const setting_order *order, dc_setting *setting, int64_t *value)
{
    *setting = (dc_setting)dc_find(NULL, DC_NAMES_SETTING, order->name);
    const dc_setting_info *about = dc_about_setting(*setting);
    if (!about)
        return false;
    quantity kind = about->unit == DC_UNIT_TIME      ? QUANTITY_TIME
                    : about->unit == DC_UNIT_PERCENT ? QUANTITY_PERCENT
                    : about->unit == DC_UNIT_SWITCH  ? QUANTITY_SWITCH
                                                     : QUANTITY_NUMBER;
    return quantity_parse(kind, order->value, about->least, about->most, value);
}
