/* Looks a map's character up in the piece's marks, then the district's, then the campaign's; and
 * lays out a district's stops. */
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
    return about && quantity_parse(setting_quantity(*setting), order->value, about->least,
                                   about->most, value);
}

/* Chooses the cell of each stop: a winding route from the west side, and side rooms beside it. */

static bool are_beside(point one, point other)
{
    return point_squared(one, other) == 1;
}

static bool is_vacant(const district *district, const layout *layout, point place)
{
    for (int i = 0; i < layout->count; i++)
        if (point_equal(layout->cells[i].place, place))
            return false;
    return place.x >= 0 && place.x < district->columns && place.y >= 0 && place.y < district->rows;
}

/* A route never runs beside itself, so that nobody sees a fight long before reaching it. */
static bool touches_route(const layout *layout, point place)
{
    for (int i = 0; i < layout->count - 1; i++)
        if (are_beside(layout->cells[i].place, place))
            return true;
    return false;
}

static void add_cell(layout *layout, point place, const stop *stop, int link)
{
    layout->cells[layout->count++] = (cell){place, stop, {link, -1}, NOWHERE};
}

static bool extend_route(const district *district, random_stream *random, layout *layout,
                         point place)
{
    if (!is_vacant(district, layout, place) || touches_route(layout, place))
        return false;
    add_cell(layout, place, &district->route.items[layout->count], layout->count - 1);
    if (layout->count == district->route.count)
        return true;
    int first = random_below(random, 4);
    for (int turn = 0; turn < 4; turn++)
        if (extend_route(district, random, layout, point_step(place, (first + turn) % 4 * 2)))
            return true;
    layout->count--;
    return false;
}

static bool lay_route(const district *district, random_stream *random, layout *layout)
{
    int first = random_below(random, district->rows);
    for (int row = 0; row < district->rows; row++)
        if (extend_route(district, random, layout, (point){0, (first + row) % district->rows}))
            return true;
    return false;
}

/* A random cell beside a place, or -1. The route's last is left out: it has one way in. */
static int pick_neighbour(const district *district, random_stream *random, const layout *layout,
                          point place, int except)
{
    int picked = -1;
    int found = 0;
    for (int i = 0; i < layout->count; i++)
        if (i != except && i != district->route.count - 1 &&
            are_beside(layout->cells[i].place, place) && random_below(random, ++found) == 0)
            picked = i;
    return picked;
}

static void add_aside(const district *district, random_stream *random, layout *layout,
                      const stop *stop)
{
    int places = district->columns * district->rows;
    int first = random_below(random, places);
    for (int i = first; i < first + places; i++) {
        point place = {i % places % district->columns, i % places / district->columns};
        if (!is_vacant(district, layout, place))
            continue;
        int link = pick_neighbour(district, random, layout, place, -1);
        if (link < 0)
            continue;
        int loop = pick_neighbour(district, random, layout, place, link);
        add_cell(layout, place, stop, link);
        if (random_percent(random, district->loops))
            layout->cells[layout->count - 1].links[1] = loop;
        return;
    }
}

bool lay_out(const district *district, random_stream *random, layout *layout)
{
    layout->count = 0;
    if (!lay_route(district, random, layout))
        return false;
    LIST_EACH (const stop, aside, district->asides)
        add_aside(district, random, layout, aside);
    return true;
}
