#include "passes/march_grid.h"

/* When a curved grid is given up. */
#define MOST_TILT 0.5     /* the sine of the view's; there the cylinder takes half as many rays again */
#define STEEPEST 1.25     /* slope; the dodecahedron's top and bottom start at 1.31, and cannot be unrolled */
#define MOST_TEXELS 3.0   /* against a flat grid's; a banked view leaves many outside it, which cost little */
#define MOST_SPACING 0.05 /* radians; any more, and the margins would reach round behind the eye */

/* On the cylinder: headings from +z toward +x, and heights. */
typedef struct window {
    double left, right, bottom, top;
} window;

march_grid march_grid_flat(const frame *now, extent size)
{
    return (march_grid){.size = size,
                        .rays = frame_rays(now, size),
                        .spacing =
                            2 * fmax(now->view.half_width / size.width, now->view.half_height / size.height)};
}

static dvec3 level_ray(double heading)
{
    return (dvec3){sin(heading), 0, cos(heading)};
}

static dvec3 middle_of(const view *seen)
{
    return dvec3_unit(dvec3_add(view_corner(seen, 0), view_corner(seen, 2)));
}

static double heading_of(const view *seen)
{
    const dvec3 middle = middle_of(seen);
    return atan2(middle.x, middle.z);
}

static void take_in_height(window *bounds, dvec3 ray)
{
    const double height = ray.y / hypot(ray.x, ray.z);
    bounds->bottom = fmin(bounds->bottom, height);
    bounds->top = fmax(bounds->top, height);
}

/* Fails for a view that reaches to the zenith or the nadir. */
static bool find_window(const view *seen, window *out)
{
    const double middle = heading_of(seen);
    *out = (window){middle, middle, HUGE_VAL, -HUGE_VAL};
    for (int i = 0; i < VIEW_CORNERS; i++) {
        const dvec3 corner = view_corner(seen, i), next = view_corner(seen, (i + 1) % VIEW_CORNERS);
        const double ahead = dvec3_dot(corner, level_ray(middle));
        if (!(ahead > 0))
            return false;
        const double heading = middle + atan(dvec3_dot(corner, level_ray(middle + PI / 2)) / ahead);
        out->left = fmin(out->left, heading);
        out->right = fmax(out->right, heading);
        take_in_height(out, corner);

        /* An edge may also peak between its corners, where it crosses the upright plane through its normal.
         */
        const dvec3 across = dvec3_cross((dvec3){0, 1, 0}, dvec3_cross(corner, next));
        const double from = dvec3_dot(corner, across), to = dvec3_dot(next, across);
        if (from * to < 0)
            take_in_height(out, dvec3_mix(corner, next, from / (from - to)));
    }
    return true;
}

/* A tile's own margins are thrown away where they leave the picture, and may reach anywhere. */
static window part_in_view(window all, const view *tile)
{
    window own;
    if (!find_window(tile, &own))
        return all;
    const double laps = 2 * PI * round((all.left + all.right - own.left - own.right) / (4 * PI));
    return (window){fmax(own.left + laps, all.left), fmin(own.right + laps, all.right),
                    fmax(own.bottom, all.bottom), fmin(own.top, all.top)};
}

static double round_up(double value, int step)
{
    return step * ceil(value / step);
}

static march_grid cover(window bounds, double spacing, int margin)
{
    const double left = -round_up(margin - bounds.left / spacing, GRID_BLOCK);
    const double top = round_up(margin + bounds.top / spacing, GRID_BLOCK);
    /* The size allows for any place among the blocks, so a steady turn needs no new targets. */
    const double spare = 2 * margin + GRID_BLOCK;
    const double columns = round_up((bounds.right - bounds.left) / spacing + spare, GRID_BLOCK);
    const double rows = round_up((bounds.top - bounds.bottom) / spacing + spare, GRID_BLOCK);
    dvec3 corner = level_ray(left * spacing);
    corner.y = top * spacing;
    return (march_grid){.size = {(int)columns, (int)rows},
                        .is_curved = true,
                        .rays = {pack(corner, 0), pack4(0, 0, 0, spacing), pack4(0, -spacing, 0, 0)},
                        .spacing = spacing,
                        .left = left * spacing,
                        .top = top * spacing,
                        .margin = margin};
}

march_grid march_grid_curved(const frame *now, double resolution, int margin)
{
    /* Tiles go by the whole picture, so that they all make the same choice and share their rays. */
    const view *whole = now->is_tile ? &now->whole_view : &now->view;
    const double pixel = 2 * whole->half_height / now->picture_height;
    const double wanted = pixel * fmax(1 / (resolution * sqrt(hypot(1, whole->half_width))), 1);
    const double spacing = 2 * PI / round_up(2 * PI / wanted, GRID_BLOCK);
    const double flat_rays = 4 * whole->half_width * whole->half_height * pow(resolution / pixel, 2);

    window all;
    if (spacing < MOST_SPACING && fabs(middle_of(whole).y) < MOST_TILT && find_window(whole, &all) &&
        fmax(all.top, -all.bottom) + margin * spacing < STEEPEST &&
        (all.right - all.left) * (all.top - all.bottom) < MOST_TEXELS * flat_rays * spacing * spacing) {
        const march_grid grid = cover(part_in_view(all, &now->view), spacing, margin);
        if (fmax(grid.size.width, grid.size.height) <= gpu_info(now->gpu)->largest_image)
            return grid;
    }
    return march_grid_flat(now, frame_extent(now, resolution));
}

/* From a ray's angle past `heading` and its height, to the grid's texture coordinates. */
static float4 mapping_about(const march_grid *grid, double heading)
{
    const double across = 1 / (grid->spacing * grid->size.width),
                 down = 1 / (grid->spacing * grid->size.height);
    return pack4(across, -down, remainder(heading - grid->left, 2 * PI) * across, grid->top * down);
}

/* Turned to face +z, where headings are small and floats hold them well. */
static dvec3 turned_back(dvec3 direction, double heading)
{
    return dvec3_about_y(direction, -heading / radians(1));
}

grid_lookup march_grid_lookup(const frame *now, const march_grid *grid, extent size)
{
    const double heading = heading_of(&now->view);
    frame turned = *now;
    turned.view.right = turned_back(now->view.right, heading);
    turned.view.up = turned_back(now->view.up, heading);
    turned.view.forward = turned_back(now->view.forward, heading);
    return (grid_lookup){frame_rays(&turned, size), mapping_about(grid, heading)};
}

grid_projection march_grid_projection(const frame *now, const march_grid *grid)
{
    if (!grid->is_curved)
        return (grid_projection){.clip_from_world = view_clip_matrix(&now->view, 1e-4, 10)};
    const double heading = heading_of(&now->view);
    return (grid_projection){.ahead = pack(level_ray(heading), 1), .mapping = mapping_about(grid, heading)};
}
