/* A medium's settings with every "auto" decided. */
#ifndef SCENE_MEDIUM_H
#define SCENE_MEDIUM_H

#include "scene/view.h"

/* The lattice that a layer of cloud or mist is baked on. */
enum { CLOUD_SIDE = 256, CLOUD_LAYERS = 48, CLOUDS_ACROSS = 5 /* large ones, along a side of the tile */ };
enum { BOX_SIDE = 96 }; /* voxels, of a generated box */
#define MIST_EDGE 5.0   /* voxels */
#define LOWEST_SUN 0.05 /* the sine of its height; media are lit by a lower sun as by this one */

typedef struct medium_measures {
    const medium *settings;
    int shape;      /* a file is a box; the others are layers, which tile out to the horizon */
    dvec3 corner;   /* the lowest one of the box, or of a tile at time 0 */
    dvec3 size;     /* of the box or a tile */
    dvec3 voxel;    /* the size of one */
    dvec3 wind;     /* units a second */
    double density; /* extinction per unit where the field is 1 */
    double range;   /* nothing is drawn beyond it; infinite for a box */
    double edge;    /* voxels over which a layer's density rises */

    double period;       /* units between the planes near the eye */
    double even_periods; /* the stride doubles each time the distance does, from twice this many periods */
    double boldness;     /* the share of the way to a billow, as its depth suggests, that may be skipped */
} medium_measures;

/* Fills the list with the media that can be seen, and returns how many there are. */
int scene_media(const stratus_scene *scene, medium_measures list[SCENE_MEDIA]);

int count_of_shape(const medium_measures *list, int count, int shape);

/* Where the wind has carried its corner. */
dvec3 medium_corner_at(const medium_measures *measures, double time);

/* A family of parallel planes. */
typedef struct plane_family {
    bool is_structured; /* otherwise it faces the camera */
    dvec3 normal;
    double eye_place; /* along the normal, in units from one of the planes */
} plane_family;

/* Those that a sampler uses for one face of the dodecahedron. */
plane_family medium_planes(const medium_measures *measures, sampler chosen, int face, const camera *lens,
                           const view *eye, double time);

/* The fraction of a picture's size at which media are marched. */
double march_resolution(const sampling *settings, bool has_cumulus, int picture_height);

#endif
