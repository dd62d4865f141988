#version 300 es
// Makes one rounded box, or the patch of floor under it, from the vertex's number alone.

// As `Projection::vectors` lists them.
uniform vec3 view[6];
// The glide's progress, and the facets in a quarter circle: none when drawing on the floor.
uniform vec3 pass;
// It has `Paint::SLOTS` places.
uniform vec3 palette[42];

// A `Pose`: two points at each end of the glide, then both sizes, the turn and the material.
layout(location = 0) in vec4 start;
layout(location = 1) in vec4 end;
layout(location = 2) in vec4 pose;
// A `RoundedBox`: its middle and its paint, then its half lengths and its radius.
layout(location = 3) in vec4 middle;
layout(location = 4) in vec4 extent;
// Its pitch, its yaw and its taper, and the percentage of the next paint in its own.
layout(location = 5) in vec4 style;

out vec3 point;
// On the floor, this is the offset from the middle of the patch.
out vec3 normal;
// These are the same at every vertex. They are not `flat`, which Metal has to emulate.
out vec3 paint;
// The box less its rounding, as half lengths, and then the radius.
out vec4 core;
out float materialCode;

// Angles come in units of three degrees.
mat2 rotation(float angle) {
  float turn = radians(angle * 3.);
  return mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
}

void main() {
  vec4 span = mix(start, end, pass.x) / 4.;
  float size = mix(pose.x, pose.y, pass.x) / 5e3;
  mat2 spin = rotation(pose.z), pitch = rotation(style.x), yaw = rotation(-style.y);
  core = vec4(extent.xyz - extent.w, extent.w) * size;
  core.xz += abs(span.xy - span.zw);
  int material = int(pose.w);
  materialCode = float(material) + .5;

  int slot = int(middle.w);
  paint = mix(palette[slot], palette[min(slot + 1, 41)], style.w / 100.);

  int id = gl_VertexID;
  if (pass.y < 1.) {
    // Just enough room for the glow. Glass casts no shadow, nor does what is high up.
    float margin = min(core.y + core.w, .3) * 2.;
    normal = vec3(id / 2 * 2 - 1, 0, id % 2 * 2 - 1) * (core.xyz + core.w + margin);
    if (material == 1 || middle.y - extent.y > 25.) normal *= 0.;
    point = normal;
    point.xz = yaw * point.xz;
    point += middle.xyz * size;
    point.y = 0.;
  } else {
    // A sphere whose eighths are pulled apart. One strip winds round it from the top down.
    int count = int(pass.y) + 1;
    int around = id / 2 % (count * 4 + 1);
    int ring = id / 2 / (count * 4 + 1) - id % 2;
    // The points at a seam come twice, once for each side.
    int level = clamp(ring, 0, 2 * count - 1);
    vec2 eighth = vec2(around / count, level / count);
    vec2 angle = (vec2(around, level) - eighth) / pass.y * 1.5708;
    normal = vec3(cos(angle.x) * sin(angle.y), cos(angle.y), sin(angle.x) * sin(angle.y));
    eighth = eighth * 1.5708 + .8;
    vec3 corner = sign(vec3(cos(eighth.x), cos(eighth.y), sin(eighth.x)));
    // A stretched box tapers toward the first of its two points, and stays on the floor.
    vec2 back = span.xy - span.zw;
    bool isStretched = back != vec2(0);
    float width = dot(corner.xz, isStretched ? back : vec2(0, 1)) > 0. ? 1. - style.z / 100. : 1.;
    // A plate keeps its thickness.
    float height = extent.x == extent.y ? width : 1.;
    point = corner * core.xyz * (isStretched ? vec3(1) : vec3(width, height, 1));
    // One more ring, shrunk to a point, closes the top, and another the bottom.
    if (ring < 0 || ring == 2 * count) {
      width = 1. - style.z / 200.;
      point = vec3(0, core.y * (extent.x == extent.y ? width : 1.) * (ring < 0 ? 1. : -1.), 0);
    }
    point += normal * core.w * width;
    point.zy = pitch * point.zy;
    point.xz = yaw * point.xz;
    point += middle.xyz * size * (isStretched ? width : 1.);
    // What lies flat has no body.
    if (material > 1) point *= 0.;
    normal.zy = pitch * normal.zy;
    normal.xz = spin * yaw * normal.xz;
  }
  point.xz = spin * point.xz + span.xy + span.zw;

  vec3 seen = point * mat3(view[0], view[1], view[2]);
  float depth = view[3].z - seen.z;
  gl_Position = vec4((seen.xy - view[4].xy * depth) * view[3].xy, -seen.z, depth);
}
