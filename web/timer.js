// A worker whose only job is to wake a hidden page.
setInterval(() => postMessage(null), 100);
