/* Which ray each texel of the march follows.
 *
 * A flat grid is the picture at reduced resolution. A curved one lies on an upright cylinder round the eye
 * and is fixed to the compass, so a camera that turns marches the very same rays, and crisp edges do not
 * crawl. */
#ifndef PASSES_MARCH_GRID_H
#define PASSES_MARCH_GRID_H

#include "passes/frame.h"

enum { GRID_BLOCK = 4 }; /* texels a side of the blocks that share a cone; a curved grid fixes those too */

typedef struct march_grid {
    extent size;
    bool is_curved;
    ray_grid rays;
    double spacing;   /* the greatest angle between neighbouring rays, in radians */
    double left, top; /* of a curved one: a heading in radians, and a height on a cylinder of radius 1 */
    int margin;       /* texels past the picture's edge that may be read */
} march_grid;

march_grid march_grid_flat(const frame *now, extent size);

/* A level view gets as many rays as from a flat grid of that resolution. A steep one gets the flat grid. */
march_grid march_grid_curved(const frame *now, double resolution, int margin);

/* For finding the pixels of a picture of this size in a curved grid. */
grid_lookup march_grid_lookup(const frame *now, const march_grid *grid, extent size);

/* For drawing the dodecahedron on the grid. */
grid_projection march_grid_projection(const frame *now, const march_grid *grid);

#endif
