import "./surfaces.css";

export type { Edit, Material } from "./edits";
export { isBlank } from "./materials";
export { Playback } from "./Playback";
export { picture } from "./picture";
export { Surface } from "./Surface";
