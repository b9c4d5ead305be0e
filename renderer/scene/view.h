/* The camera at one moment. */
#ifndef SCENE_VIEW_H
#define SCENE_VIEW_H

#include "scene/scene.h"

typedef struct view {
    dvec3 eye;
    dvec3 right, up, forward;       /* unit vectors */
    double half_width, half_height; /* of the picture, one unit ahead */
    double shift_right, shift_up;   /* of its centre there; 0 unless the view is off-axis */
} view;

/* Upright, or with +x to the right if it looks straight up or down. The half sizes are left at 1. */
view view_along(dvec3 eye, dvec3 direction);

/* `aspect` is the picture's width over its height. */
view view_at(const camera *settings, double time, double aspect);

/* The ray through a corner of the picture, reaching one unit ahead. They run clockwise from the top left. */
enum { VIEW_CORNERS = 4 };
dvec3 view_corner(const view *whole, int index);

/* A rectangle of the picture, in fractions of its size from the top left. */
view view_part(const view *whole, double left, double top, double width, double height);

/* How far the eye has moved along its own line of sight by `time`, through air that moves with `wind`. */
double camera_travel(const camera *settings, dvec3 wind, double time);

camera camera_at(const stratus_scene *scene, double time); /* with its keyframes applied */
void camera_place(camera *settings, const medium *air, double time, const stratus_pose *pose);

#endif
