#include "scene/settings.h"

#define FAR 1e12 /* the largest coordinate: doubles still resolve a thousandth there */
#define LONG 1e9 /* the largest length or speed */
#define SHORT 1e-6
#define BRIGHT 1e4 /* the largest colour value; half floats hold it */

/* The middle of a row. OWNER is the struct that the rows describe. */
#define AT(member) offsetof(OWNER, member)
#define NUMBER(member, least, most) AT(member), SETTING_NUMBERS, 1, least, most, NULL
#define NUMBERS(member, count, most) AT(member), SETTING_NUMBERS, count, -(most), most, NULL
#define TRIPLE(member, least, most) AT(member), SETTING_TRIPLE, 3, least, most, NULL
#define COLOR(member, least, most) AT(member), SETTING_COLOR, 3, least, most, NULL
#define COLOR_AND_ALPHA(member, least, most) AT(member), SETTING_COLOR, 4, least, most, NULL
#define SWITCH(member) AT(member), SETTING_SWITCH, 1, 0, 0, switch_words
#define INTEGER(member, least, most) AT(member), SETTING_INTEGER, 1, least, most, NULL
#define CHOICE(member, choices) AT(member), SETTING_CHOICE, 1, 0, 0, choices
#define NAME(member) AT(member), SETTING_NAME, 1, 0, 0, NULL
#define FILE_OF(member, kind) AT(member), SETTING_FILE, kind, 0, 0, NULL

static const char *const switch_words[] = {"off", "on", "false", "true", "no", "yes", "0", "1", NULL};
static const char *const antialiases[] = {"off", "edges", "2x", "3x", "4x", NULL};
static const char *const tone_maps[] = {"soft", "none", NULL};
static const char *const patterns[] = {"puffs", "wisps", NULL};
static const char *const texture_kinds[] = {"2d", "cube", "volume", NULL};
static const char *const wraps[] = {"repeat", "clamp", NULL};
static const char *const models[] = {"phong", "d3d9", NULL};
static const char *const shadings[] = {"pixel", "vertex", NULL};
static const char *const alphas[] = {"auto", "opaque", "cutout", "blend", NULL};
static const char *const normal_kinds[] = {"smooth", "flat", NULL};
static const char *const light_types[] = {"directional", "point", "spot", NULL};
static const char *const shapes[] = {"box", "sphere", "cylinder", "cone", "plane", NULL};
static const char *const samplers[] = {"structured", "fixed-z", "pinned", "jittered", "reference", NULL};
static const char *const debug_views[] = {"off", "marches", "family", "samples", NULL};
static const char *const medium_shapes[] = {"cumulus", "mist", "box", NULL};
static const char *const qualities[] = {"low", "medium", "high", NULL};

/* clang-format off */

#define OWNER camera
static const setting camera_settings[] = {
    {"position", NUMBERS(position, 3, FAR), "0 0 -5", "units", "Where the eye is at time 0."},
    {"target", NUMBERS(target, 3, FAR), "0 0 0", "units", "The point that it looks at then."},
    {"fov", NUMBER(fov, 0.1, 170), "60", "degrees", "The vertical field of view."},
    {"near", NUMBER(near_plane, SHORT, LONG), "0.1", "units", "Meshes are cut off nearer than this."},
    {"far", NUMBER(far_plane, SHORT, LONG), "10000", "units", "Meshes are cut off beyond this."},
    {"velocity", NUMBERS(velocity, 3, LONG), "0 0 0", "units/s", "Moves the eye, and keeps the view's direction."},
    {"turn", NUMBER(turn, -1e5, 1e5), "0", "degrees/s", "Turns the view about +y, from +z toward +x."},
    {"travel", NUMBER(travel, -FAR, FAR), "0", "units",
     "Forward distance already flown, which places the `pinned` sampler's planes. The viewer adds to it."},
    {"time", NUMBER(time, -LONG, LONG), "0", "s",
     "The moment shown when there is no `--time` or `--frames`. The viewer saves its clock here."},
    {"antialias", CHOICE(antialias, antialiases), "off", "",
     "`edges` smooths the meshes' edges afterwards. `2x` to `4x` draw that many times larger, for stills."},
};
#undef OWNER

#define OWNER background
static const setting background_settings[] = {
    {"color", COLOR(color, 0, BRIGHT), "0 0 0", "", "Shown where there is no mesh and no sky."},
};
#undef OWNER

#define OWNER output
static const setting output_settings[] = {
    {"exposure", NUMBER(exposure, -20, 20), "0", "stops", "Each stop doubles the light."},
    {"tonemap", CHOICE(tone_map, tone_maps), "soft", "", "`soft` rolls highlights off from 0.6; `none` clips them."},
};
#undef OWNER

#define OWNER sky
#define CONSTANT(n, help) {"c" #n, NUMBERS(constants[n], 4, 1), "auto", "", help}
static const setting sky_settings[] = {
    {"program", FILE_OF(program, ASSET_PROGRAM), "layered", "",
     "A ps.1.x file, as text or bytecode, or a built-in: `basic`, `layered` or `lit`."},
    {"image", FILE_OF(image, ASSET_PANORAMA), "", "",
     "A skybox to show instead: a 4x3 cross, one of six faces, or an equirectangular image."},
    {"coverage", NUMBER(coverage, 0, 1), "0.5", "", "How much of the sky each layer covers."},
    {"zenith", COLOR(zenith, 0, 1), "0.2 0.42 0.8", "", "The clear sky overhead, as displayed."},
    {"horizon", COLOR(horizon, 0, 1), "0.76 0.83 0.93", "", "The clear sky at the horizon, as displayed."},
    {"ground", COLOR(ground, 0, 1), "0.36 0.44 0.52", "", "What lies below the horizon, as displayed."},
    {"glow", NUMBER(glow, 0, 1), "0.6", "", "How strongly the sun tints the sky around it."},
    {"glow_color", COLOR(glow_color, 0, 1), "auto", "", "The tint, as displayed. `auto` is the sun's colour."},
    {"sun_size", NUMBER(sun_size, 0, 30), "1.2", "degrees", "The width of the sun's disc; 0 hides it."},
    {"haze", NUMBER(haze, 0.1, 90), "9", "degrees", "Below this height the layers fade into the horizon."},
    {"resolution", NUMBER(resolution, 0.1, 1), "auto", "",
     "Of the sky, as a fraction of the picture. `auto` is a half from 720 rows, or follows the volume's."},
    CONSTANT(0, "`auto` is layer 0's perturbation, where the basic listing has it."),
    CONSTANT(1, "`auto` is layer 0's perturbation."),
    CONSTANT(2, "`auto` is layer 0's colour and opacity."),
    CONSTANT(3, "`auto` is layer 1's perturbation."),
    CONSTANT(4, "`auto` is layer 1's colour and opacity."),
    CONSTANT(5, "`auto` is layer 0's shade."),
    CONSTANT(6, "`auto` is layer 1's shade."),
    CONSTANT(7, "`auto` is the direction toward the sun."),
};
#undef OWNER

#define OWNER layer
static const setting layer_settings[] = {
    {"texture", FILE_OF(texture, ASSET_IMAGE), "", "", "A tileable image to use instead of a generated one."},
    {"pattern", CHOICE(pattern, patterns), "puffs", "", "The kind of cloud that is generated."},
    {"seed", INTEGER(seed, 0, 1e9), "1", "", "Picks the generated pattern."},
    {"scale", NUMBER(scale, SHORT, LONG), "9000", "units", "The width of one tile of the texture."},
    {"height", NUMBER(height, SHORT, LONG), "2500", "units", "Of the layer, above the eye."},
    {"wind", NUMBERS(wind, 2, LONG), "40 15", "units/s", "Along x and z. The perturbation scrolls against it."},
    {"offset", NUMBERS(offset, 2, FAR), "0 0", "units", "How far the wind has carried the layer at time 0."},
    {"perturbation", NUMBER(perturbation, 0, 1), "0.03", "tiles", "How far the cloud is pushed about."},
    {"color", COLOR(color, 0, 1), "1 1 1", "", "Of the cloud, as displayed."},
    {"shade", COLOR(shade, 0, 1), "0.6 0.66 0.76", "", "Of its side away from the sun, in the `lit` program."},
    {"opacity", NUMBER(opacity, 0, 1), "1", "", "Of the thickest cloud."},
};
#undef OWNER

#define OWNER stage
static const setting stage_settings[] = {
    {"texture", FILE_OF(texture, ASSET_IMAGE), "", "", "Replaces what the sky puts on this stage."},
    {"kind", CHOICE(kind, texture_kinds), "2d", "",
     "A `cube` is a 4x3 cross or a column of six faces; a `volume` is a column of square slices."},
    {"wrap", CHOICE(wrap, wraps), "repeat", "", "What lies past the texture's edge."},
    {"bump", NUMBERS(bump, 4, 1e4), "0 0 0 0", "", "The bump matrix: m00 m01 m10 m11."},
    {"luminance", NUMBERS(luminance, 2, 1e4), "0 0", "", "The scale and offset of `texbeml`."},
    {"origin", NUMBERS(origin, 4, 1e4), "0 0 0 1", "", "In a rig, this coordinate set at the top left."},
    {"du", NUMBERS(du, 4, 1e4), "1 0 0 0", "", "In a rig, its change from left to right."},
    {"dv", NUMBERS(dv, 4, 1e4), "0 1 0 0", "", "In a rig, its change from top to bottom."},
};
#undef OWNER

#define OWNER lighting
static const setting lighting_settings[] = {
    {"model", CHOICE(model, models), "phong", "", "The Direct3D 11 tutorial's equations, or the fixed-function pipeline's."},
    {"shading", CHOICE(shading, shadings), "pixel", "", "Where the equations are worked out."},
    {"ambient", COLOR(ambient, 0, BRIGHT), "0 0 0", "", "Ambient light that belongs to no light."},
    {"shadow_distance", NUMBER(shadow_distance, SHORT, LONG), "auto", "units",
     "The sun's shadows end this far from the eye. `auto` takes in every mesh that casts one."},
};
#undef OWNER

#define OWNER light
static const setting light_settings[] = {
    {"type", CHOICE(type, light_types), "directional", "", "The first directional light is the sun."},
    {"ambient", COLOR(ambient, -BRIGHT, BRIGHT), "0 0 0", "", "Lights every side alike."},
    {"diffuse", COLOR(diffuse, -BRIGHT, BRIGHT), "1 1 1", "", "Lights what faces it."},
    {"specular", COLOR(specular, -BRIGHT, BRIGHT), "0 0 0", "", "Makes highlights."},
    {"position", NUMBERS(position, 3, FAR), "0 0 0", "units", "Of a point or spot light."},
    {"direction", NUMBERS(direction, 3, FAR), "0 -1 0", "", "The way the light travels, at any length."},
    {"range", NUMBER(range, 0, 1e20), "1e9", "units", "A point or spot light adds nothing beyond this."},
    {"attenuation", TRIPLE(attenuation, 0, LONG), "1 0 0", "", "Light is divided by a0 + a1 d + a2 d^2."},
    {"exponent", NUMBER(exponent, 0, 1e5), "12", "", "In `phong`, narrows a spot's cone."},
    {"theta", NUMBER(theta, 0, 180), "30", "degrees", "In `d3d9`, the full angle of a spot's inner cone."},
    {"phi", NUMBER(phi, 0, 180), "60", "degrees", "In `d3d9`, the full angle of its outer cone."},
    {"falloff", NUMBER(falloff, 0, 1e5), "1", "", "In `d3d9`, shapes the fade between the two."},
    {"shadow", SWITCH(shadow), "off", "", "For the sun, and up to three spots. The sun's includes the clouds'."},
    {"scatter", NUMBER(scatter, 0, BRIGHT), "1", "", "How brightly it lights cloud and fog."},
};
#undef OWNER

#define OWNER material
static const setting material_settings[] = {
    {"ambient", COLOR(ambient, 0, BRIGHT), "auto", "", "Reflects ambient light. `auto` is the diffuse colour."},
    {"diffuse", COLOR_AND_ALPHA(diffuse, 0, BRIGHT), "0.8 0.8 0.8", "", "Reflects diffuse light. A fourth number is the alpha."},
    {"specular", COLOR(specular, 0, BRIGHT), "0 0 0", "", "Reflects highlights."},
    {"power", NUMBER(power, 0, 1e5), "16", "", "Tightens highlights."},
    {"emissive", COLOR(emissive, 0, BRIGHT), "0 0 0", "", "Is added whatever the lights."},
    {"texture", FILE_OF(texture, ASSET_IMAGE), "", "",
     "Multiplies all but the highlights. An image file, or a built-in: `grain`, `planks` or `checker`."},
    {"tiling", NUMBERS(tiling, 2, 1e6), "1 1", "", "How many times the texture repeats, across and down."},
    {"alpha", CHOICE(alpha, alphas), "auto", "",
     "`auto` blends if the diffuse alpha is under 1, and otherwise cuts out where the texture's is under a half."},
};
#undef OWNER

#define OWNER mesh
static const setting mesh_settings[] = {
    {"shape", CHOICE(shape, shapes), "box", "", "Each fills the cube from -1 to 1; the plane lies flat at y = 0."},
    {"file", FILE_OF(file, ASSET_MODEL), "", "", "An OBJ, glTF or GLB model to use instead of a shape."},
    {"material", NAME(material), "", "", "The NAME of a `[material.NAME]`. It replaces a model's own."},
    {"normals", CHOICE(normals, normal_kinds), "smooth", "", "`flat` gives each triangle its own."},
    {"shadow", SWITCH(shadow), "on", "", "Whether it casts the shadows of lights that have them."},
    {"scale", TRIPLE(scale, -LONG, LONG), "1 1 1", "", "Applied first."},
    {"rotation", NUMBERS(rotation, 3, LONG), "0 0 0", "degrees", "About x, y and z; applied about z, then x, then y."},
    {"position", NUMBERS(position, 3, FAR), "0 0 0", "units", "Applied last."},
    {"spin", NUMBERS(spin, 3, 1e5), "0 0 0", "degrees/s", "Is added to the rotation as time passes."},
};
#undef OWNER

#define OWNER medium
static const setting medium_settings[] = {
    {"shape", CHOICE(shape, medium_shapes), "cumulus", "", "`cumulus` and `mist` are layers that reach the horizon."},
    {"file", FILE_OF(file, ASSET_VOLUME), "", "", "A volume file to fill a box with, instead of a shape."},
    {"density", NUMBER(density, 0, 1e9), "auto", "1/unit",
     "Extinction where the field is 1. `auto` suits the shape and its size."},
    {"albedo", COLOR(albedo, 0, 1), "1 1 1", "", "The share of light scattered; 0 only absorbs."},
    {"coverage", NUMBER(coverage, 0, 1), "0.5", "", "From a clear sky to an unbroken sheet."},
    {"base", NUMBER(base, -FAR, FAR), "800", "units", "The height of the layer's floor."},
    {"top", NUMBER(top, -FAR, FAR), "2400", "units", "The height that the tallest cloud may reach."},
    {"spacing", NUMBER(spacing, SHORT, LONG), "auto", "units",
     "Between large clouds. `auto` is about the layer's height, or four times that for mist."},
    {"softness", NUMBER(softness, 0, 1), "0.1", "", "Of cumulus edges: 0 is crisp."},
    {"detail", NUMBER(detail, 0, 2), "1", "", "How deeply small billows are carved."},
    {"seed", INTEGER(seed, 0, 1e9), "1", "", "Picks the clouds."},
    {"wind", NUMBERS(wind, 2, LONG), "0 0", "units/s", "Along x and z. It carries the sampling planes too."},
    {"offset", NUMBERS(offset, 2, FAR), "0 0", "units", "How far the wind has carried the clouds at time 0."},
    {"range", NUMBER(range, SHORT, LONG), "auto", "units",
     "Cloud fades into the haze, and is gone at this distance. `auto` is 25 spacings."},
    {"center", NUMBERS(center, 3, FAR), "0 0 0", "units", "Of a box."},
    {"size", TRIPLE(size, SHORT, LONG), "auto", "units", "Of a box. `auto` is a file's own, or 2."},
    {"hollow", NUMBER(hollow, 0, 2), "0", "", "A ball cut out of the `box` shape; at 1 it touches the faces."},
    {"anisotropy", NUMBER(anisotropy, 0, 0.95), "0.7", "", "How much light keeps going forward: the silver lining."},
    {"ambient", COLOR(ambient, 0, BRIGHT), "auto", "", "The light from above. `auto` follows the sky or background."},
};
#undef OWNER

#define OWNER sampling
static const setting sampling_settings[] = {
    {"sampler", CHOICE(sampler, samplers), "structured", "", "Where along each ray the samples lie."},
    {"quality", CHOICE(quality, qualities), "medium", "", "Chooses the period and the resolution."},
    {"period", NUMBER(period, SHORT, LONG), "auto", "units", "The spacing of the planes near the eye."},
    {"resolution", NUMBER(resolution, 0.1, 1), "auto", "", "Of the march, as a fraction of the picture."},
    {"bevel", NUMBER(bevel, 0.01, 0.9), "0.02", "", "The share of each face given over to blending with the next."},
    {"debug", CHOICE(debug, debug_views), "off", "",
     "Shows the marches (green 1, yellow 2, red 3), the plane family, or the samples (white is 200)."},
};
#undef OWNER

#define ROWS(rows) rows, COUNT_OF(rows)
#define ONE(member, type, is_optional) \
    SECTION_SINGLE, 1, offsetof(stratus_scene, member), sizeof(type), 0, ROWS(type##_settings), is_optional
#define SINGLE(type) ONE(type, type, false)
#define SWITCHED(type) ONE(type, type, true)
#define NUMBERED(type, list, count) \
    SECTION_NUMBERED, count, offsetof(stratus_scene, list), sizeof(type), 0, ROWS(type##_settings), false
#define NAMED(type, list, capacity) \
    SECTION_NAMED, capacity, offsetof(stratus_scene, list), sizeof(type), offsetof(stratus_scene, type##_count), \
    ROWS(type##_settings), false

const section_kind section_kinds[] = {
    {"camera", "Camera", SINGLE(camera), "The view."},
    {"background", "Sky", SINGLE(background), "What shows when nothing else does."},
    {"output", "Output", SWITCHED(output),
     "Turns on linear light, exposure, tone mapping and sRGB. Without it, values are written as computed."},
    {"sky", "Sky", SWITCHED(sky), "Turns on the sky."},
    {"layer", "Sky", NUMBERED(layer, layers, SCENE_LAYERS),
     "The sky's two sheets of cloud. Layer 0 lies behind layer 1, and starts with `pattern = wisps`, "
     "`height = 6000`, `scale = 20000`, `wind = -30 45` and `opacity = 0.6`."},
    {"stage", "Sky", NUMBERED(stage, stages, STRATUS_PS1X_STAGES), "A texture stage of the sky's program, or of a rig."},
    {"lighting", "Lights", SINGLE(lighting), "What all lights share."},
    {"light", "Lights", NAMED(light, lights, SCENE_LIGHTS), "A light."},
    {"material", "Materials", NAMED(material, materials, SCENE_MATERIALS), "A surface."},
    {"default_material", "Materials", ONE(default_material, material, false),
     "The surface of whatever has no other, with the keys of a material."},
    {"mesh", "Meshes", NAMED(mesh, meshes, SCENE_MESHES), "An object."},
    {"volume", "Volume", SWITCHED(medium), "Turns on cloud, mist or smoke that can be flown through."},
    {"volume", "Volume", SINGLE(sampling), "These keys say how it is sampled. Setting them alone does not turn it on."},
    {"volume", "Volume", NAMED(medium, media, SCENE_MEDIA - 1), "A further medium, with the keys of the first table above."},
};

/* clang-format on */

const rate_link rate_links[] = {
    {"wind", "offset"}, {"spin", "rotation"}, {"velocity", "position"}, {"velocity", "target"}};
const int rate_link_count = COUNT_OF(rate_links);

const int section_kind_count = COUNT_OF(section_kinds);
