# Publishes the web page to GitLab Pages.
pages:
  # Debian 13 has Node.js 20.19 and clang 19.
  image: rust:1.95-trixie
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - apt-get update -qq
    - apt-get install -y -qq --no-install-recommends nodejs npm clang-19
    - scripts/site public
    # GitLab compresses nothing itself, but serves a file's .gz where there is one.
    - find public -type f -regex '.*\.\(html\|js\|css\|svg\|json\|wasm\)' -exec gzip --force --keep --best {} +
  artifacts:
    paths: [public]
