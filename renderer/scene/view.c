#include "scene/view.h"

#include "scene/keyframes.h"
#include "scene/medium.h"

view view_along(dvec3 eye, dvec3 direction)
{
    const dvec3 forward = dvec3_unit(direction), level = dvec3_cross((dvec3){0, 1, 0}, forward);
    const dvec3 right = dvec3_length(level) > 1e-9 ? dvec3_unit(level) : (dvec3){1, 0, 0};
    return (view){eye, right, dvec3_cross(forward, right), forward, 1, 1, 0, 0};
}

view view_at(const camera *settings, double time, double aspect)
{
    const view first = view_along(settings->position, dvec3_sub(settings->target, settings->position));
    const double turned = settings->turn * time, half_height = tan(radians(settings->fov / 2));
    return (view){.eye = dvec3_add(first.eye, dvec3_scale(settings->velocity, time)),
                  .right = dvec3_about_y(first.right, turned),
                  .up = dvec3_about_y(first.up, turned),
                  .forward = dvec3_about_y(first.forward, turned),
                  .half_width = half_height * aspect,
                  .half_height = half_height};
}

dvec3 view_corner(const view *whole, int index)
{
    const double across = index == 1 || index == 2 ? whole->half_width : -whole->half_width;
    const double upward = index < 2 ? whole->half_height : -whole->half_height;
    return dvec3_add(whole->forward, dvec3_add(dvec3_scale(whole->up, whole->shift_up + upward),
                                               dvec3_scale(whole->right, whole->shift_right + across)));
}

view view_part(const view *whole, double left, double top, double width, double height)
{
    view part = *whole;
    part.shift_right += (2 * left + width - 1) * whole->half_width;
    part.shift_up -= (2 * top + height - 1) * whole->half_height;
    part.half_width *= width;
    part.half_height *= height;
    return part;
}

double camera_travel(const camera *settings, dvec3 wind, double time)
{
    /* The mean of a steadily turning vector is the middle one, with its level part shortened by a sinc. */
    const double half_turn = radians(settings->turn * time / 2);
    const double shortening = half_turn == 0 ? 1 : sin(half_turn) / half_turn;
    const dvec3 mean_forward =
        dvec3_mul(view_at(settings, time / 2, 1).forward, (dvec3){shortening, 1, shortening});
    return settings->travel + time * dvec3_dot(dvec3_sub(settings->velocity, wind), mean_forward);
}

camera camera_at(const stratus_scene *scene, double time)
{
    camera settings = scene->camera;
    keyframes_apply(scene, section_kind_find("camera"), &settings.section, time);
    return settings;
}

stratus_pose stratus_scene_camera(const stratus_scene *scene, double time)
{
    const camera settings = camera_at(scene, time);
    const view now = view_at(&settings, time, 1);
    return (stratus_pose){
        {now.eye.x, now.eye.y, now.eye.z}, {now.forward.x, now.forward.y, now.forward.z}, settings.fov};
}

void camera_place(camera *settings, const medium *air, double time, const stratus_pose *pose)
{
    const dvec3 eye = {pose->position[0], pose->position[1], pose->position[2]};
    const dvec3 forward = dvec3_unit((dvec3){pose->forward[0], pose->forward[1], pose->forward[2]});
    const dvec3 wind = {air->wind[0], 0, air->wind[1]};
    const dvec3 moved = dvec3_sub(eye, view_at(settings, time, 1).eye);
    const double travel = camera_travel(settings, wind, time) + dvec3_dot(moved, forward);
    const double reach = dvec3_length(dvec3_sub(settings->target, settings->position));

    settings->position = dvec3_add(settings->position, moved);
    settings->target =
        dvec3_add(settings->position, dvec3_scale(dvec3_about_y(forward, -settings->turn * time), reach));
    settings->travel += travel - camera_travel(settings, wind, time);
}

void stratus_scene_place_camera(stratus_scene *scene, double time, const stratus_pose *pose)
{
    camera_place(&scene->camera, &scene->medium, time, pose);
}

double stratus_scene_time(const stratus_scene *scene)
{
    return scene->camera.time;
}

double stratus_scene_pace(const stratus_scene *scene)
{
    medium_measures media[SCENE_MEDIA];
    if (scene->mesh_count == 0 && scene_media(scene, media) > 0)
        return media[0].size.y / 4;
    return dvec3_length(dvec3_sub(scene->camera.target, scene->camera.position)) / 2;
}
