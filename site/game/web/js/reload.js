// Development only: reloads when the server has a newer page. Its links change with every file.
{
  let served;
  setInterval(async () => {
    const latest = await fetch(location.pathname).then(
      (reply) => reply.text(),
      () => served,
    );
    served ??= latest;
    if (latest !== served) location.reload();
  }, 400);
}
