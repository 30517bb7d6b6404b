/** The knight's lantern, for a vertex or a fragment shader. It needs `MATHS`. */
export const LANTERN = /* glsl */ `
float onLanternStorey(float y) {
  return ramp(-0.6, 0.2, y - lanternStorey.x) * ramp(0.0, -0.5, y - lanternStorey.y);
}

// It falls to nothing at its reach, and keeps its shape as that grows.
vec3 lanternAt(vec3 place) {
  if (lanternPlace.w == 0.0) return vec3(0.0);
  vec3 away = (place - lanternPlace.xyz) / lanternPlace.w;
  float squared = dot(away, away);
  return lanternColor * onLanternStorey(place.y) * pow(saturate(1.0 - squared), 1.3) / (1.0 + squared * 3.0);
}

// The light on ash and dust, which have no surface to shade.
vec3 onMotes(vec3 place) {
  return moteLight + lanternAt(place) * 0.45;
}

// A wide glow in the smoke between the eye and a place, and a tight one about the flame.
vec3 lanternHalo(vec3 direction, float reach) {
  if (lanternPlace.w == 0.0) return vec3(0.0);
  vec3 toFlame = lanternPlace.xyz - cameraPosition;
  float along = dot(toFlame, direction);
  float miss = length(toFlame - direction * along);
  float wide = pow(saturate(1.0 - miss / (lanternPlace.w * 0.7)), 4.0) * ramp(0.2, 2.8, reach - along);
  float tight = exp(-miss * 13.0) * ramp(-0.4, 0.0, reach - along);
  return lanternColor * (wide * 0.03 * onLanternStorey(cameraPosition.y + direction.y * along) + tight * 0.2);
}
`;
