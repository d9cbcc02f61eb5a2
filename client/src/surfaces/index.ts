import "./surfaces.css";

export { cutOut } from "./cutOut";
export type { Edit, Material } from "./edits";
export { condensed, isBlank } from "./materials";
export { Playback } from "./Playback";
export { artwork, picture } from "./picture";
export { Surface } from "./Surface";
export { newBench, Workbench } from "./Workbench";
