function hanoi(n, from, to, via) {
  if (n === 0) return;
  hanoi(n - 1, from, via, to);
  const route = `from ${from} to ${to}`;
  console.log(`Move disk ${n} ${route}`);
  hanoi(n - 1, via, to, from);
}

hanoi(3, 'A', 'C', 'B');
