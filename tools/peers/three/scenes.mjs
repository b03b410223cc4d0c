// The benchmark scenes on three.js, as games/arcade/src/bench/cubes.rs has them: index.html?scene=crowd&count=20000.
// Each cube is a Mesh of its own, unless `&instanced` asks for the form that is tuned by hand.
import * as THREE from "three";

/** The side of a block of the instanced city, in cubes. A block is culled as one. */
const BLOCK = 16;

const query = new URLSearchParams(location.search);
const name = query.get("scene");
const count = Number(query.get("count"));
const instanced = query.has("instanced");

const hue = (i) => new THREE.Color().setHSL((i % 8) / 8, 0.7, 0.55, THREE.SRGBColorSpace);
function grid(i, total, pitch) {
  const side = Math.ceil(Math.sqrt(total));
  const centred = (n) => (n - (side - 1) / 2) * pitch;
  return new THREE.Vector3(centred(i % side), 0.5, centred(Math.floor(i / side)));
}

const renderer = new THREE.WebGLRenderer({ antialias: false });
renderer.setSize(1280, 720);
renderer.shadowMap.enabled = true;
renderer.toneMapping = THREE.ReinhardToneMapping;
document.body.append(renderer.domElement);

const scene = new THREE.Scene();
scene.background = new THREE.Color(0x606060);
const total = name === "lights" ? 400 : count;
const side = Math.ceil(Math.sqrt(total));
const width = side * 2;
const paint = (color) => new THREE.MeshStandardMaterial({ color, roughness: 0.5 });
const floor = new THREE.Mesh(new THREE.PlaneGeometry(width, width).rotateX(-Math.PI / 2), paint(0x808080));
floor.receiveShadow = true;
scene.add(floor, new THREE.AmbientLight(0xffffff, 0.3));

const box = new THREE.BoxGeometry();
const paints = Array.from({ length: 8 }, (_, i) => paint(hue(i)));
const white = paint(0xffffff);
const cubes = Array.from({ length: total }, (_, i) => i);

function single(i) {
  const cube = new THREE.Mesh(box, paints[i % 8]);
  cube.position.copy(grid(i, total, 2));
  cube.updateMatrix();
  return cube;
}

function batch(members) {
  const mesh = new THREE.InstancedMesh(box, white, members.length);
  const matrix = new THREE.Matrix4();
  members.forEach((i, slot) => {
    mesh.setMatrixAt(slot, matrix.setPosition(grid(i, total, 2)));
    mesh.setColorAt(slot, paints[i % 8].color);
  });
  if (name === "crowd") mesh.instanceMatrix.setUsage(THREE.DynamicDrawUsage);
  return mesh;
}

const blockOf = (i) => (name === "city" ? Math.floor(i / side / BLOCK) * side + Math.floor((i % side) / BLOCK) : 0);
const meshes = instanced ? [...Map.groupBy(cubes, blockOf).values()].map(batch) : cubes.map(single);
for (const mesh of meshes) {
  mesh.castShadow = mesh.receiveShadow = true;
  mesh.matrixAutoUpdate = name === "crowd" && !instanced;
  scene.add(mesh);
}

const far = name === "city" ? 100 : width * 2;
const camera = new THREE.PerspectiveCamera(60, 1280 / 720, 0.1, far);
camera.position.set(0, width * 0.8, width * 0.8);

const lamps = [];
if (name === "lights") {
  for (let i = 0; i < count; i++) {
    const light = new THREE.PointLight(hue(i), 10, 5);
    lamps.push([light, grid(i, count, width / Math.ceil(Math.sqrt(count)))]);
    scene.add(light);
  }
} else {
  const sun = new THREE.DirectionalLight(0xffffff, 3);
  const reach = name === "city" ? far : width * 0.75;
  sun.position.set(reach, reach * 2, reach);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: reach * 5 });
  scene.add(sun);
  if (name === "city") {
    // Only the camera moves, so nothing need be placed again, and by hand the shadows need be drawn only once.
    scene.updateMatrixWorld();
    scene.matrixWorldAutoUpdate = false;
    Object.assign(sun.shadow, { autoUpdate: !instanced, needsUpdate: true });
  }
}

function bobInstances(t) {
  const { instanceMatrix } = meshes[0];
  const { array } = instanceMatrix;
  for (let i = 0, at = 0; i < total; i++, at += 16) {
    const sin = Math.sin(t + i * 0.1);
    array[at] = array[at + 10] = Math.cos(t + i * 0.1);
    array[at + 2] = -sin;
    array[at + 8] = sin;
    array[at + 13] = 1 + 0.5 * sin;
  }
  instanceMatrix.needsUpdate = true;
}

function animate(t) {
  if (name === "crowd" && instanced) {
    bobInstances(t);
  } else if (name === "crowd") {
    meshes.forEach((cube, i) => {
      cube.position.y = 1 + 0.5 * Math.sin(t + i * 0.1);
      cube.rotation.y = t + i * 0.1;
    });
  }
  lamps.forEach(([light, centre], i) => light.position.set(centre.x + Math.cos(t + i), 2, centre.z + Math.sin(t + i)));
  if (name === "city") camera.position.set(30 * Math.sin(t), 12, 30 * Math.cos(t));
  camera.lookAt(0, 0, 0);
}

let ticks = 0;
window.peer = {
  step() {
    animate(ticks++ / 60);
    renderer.render(scene, camera);
  },
  stats: () => ({ frames: ticks, draws: renderer.info.render.calls }),
};
window.peer.step();
dispatchEvent(new Event("drawn"));
