import { render } from "preact";
import { must } from "../../model/errors.js";
import { App } from "./app.js";

render(<App />, must(document.getElementById("app")));
