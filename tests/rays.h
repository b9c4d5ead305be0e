/* The rays of a view, worked out apart from the renderer's own. */
#ifndef TESTS_RAYS_H
#define TESTS_RAYS_H

#include "scene/view.h"

/* `x` and `y` run from -1 to 1, rightward and upward. */
static inline dvec3 ray_through(const view *seen, double x, double y)
{
    return dvec3_add(seen->forward,
                     dvec3_add(dvec3_scale(seen->right, seen->shift_right + x * seen->half_width),
                               dvec3_scale(seen->up, seen->shift_up + y * seen->half_height)));
}

#endif
