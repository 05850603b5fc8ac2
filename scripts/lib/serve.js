// Serves dist/ for scripts/serve.

import { serve } from "./server.js";

const port = Number(process.env.PORT ?? 8080);
const site = await serve({ folder: "dist", port }).catch((error) => {
  if (error.code !== "EADDRINUSE") throw error;
  console.log(`Port ${port} is taken, so another is used.`);
  return serve({ folder: "dist" });
});
console.log(`Trojhra is at ${site.url} (Ctrl+C stops it)`);
