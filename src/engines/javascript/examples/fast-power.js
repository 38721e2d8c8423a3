function power(base, n) {
  if (n === 0) return 1;
  const half = power(base, Math.floor(n / 2));
  if (n % 2 === 0) {
    return half * half;
  }
  return half * half * base;
}

console.log(power(2, 10));
