/** Leaves the posed vertex in `transformed` and `objectNormal`. It does nothing to a mesh without a skeleton. */
export const SKIN_VERTEX = /* glsl */ `
  vec3 objectNormal = normal;
  vec3 transformed = position;
  #include <skinbase_vertex>
  #include <skinnormal_vertex>
  #include <skinning_vertex>
`;
