/** Lets a TV's browser show the TV view. boot.js runs it first, and only where it is wanted. */
import "./standins.js";
import { needs } from "../../ui/modules.js";
import { lowerStyles } from "./styles.js";

needs(lowerStyles());
