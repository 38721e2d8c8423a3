function permute(done, rest) {
  if (rest === '') {
    console.log(done);
  }
  for (const c of rest) {
    permute(done + c, rest.replace(c, ''));
  }
}

permute('', 'abc');
