// Answers the questions of Play, Edit and Algorithm.

import { ask } from "surefoot-wasm";
import { takeJobs } from "./jobs.js";

takeJobs((question, locales, port) => ask(question, locales, (reply) => port.postMessage(reply)));
