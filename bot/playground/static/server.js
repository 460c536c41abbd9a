import { words } from "./dom.js";

// Resolves to the server's answer; a failure of any kind comes as {problem}.
export async function post(path, body) {
  try {
    const response = await fetch(path, { method: "POST", body: body instanceof FormData ? body : JSON.stringify(body) });
    return await response.json().catch(() => ({ problem: words.silent }));
  } catch {
    return { problem: words.offline };
  }
}

export async function watch(draw, setOnline) {
  for (let seen = ""; ; ) {
    let screen = null;
    try {
      const response = await fetch(`/screen?seen=${seen}`, { cache: "no-store" });
      if (response.status !== 204) {
        screen = await response.json();
        seen = response.headers.get("X-Screen");
      }
      setOnline(true);
    } catch {
      setOnline(false);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
    if (screen) draw(screen);
  }
}
