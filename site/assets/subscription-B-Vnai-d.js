//# allFunctionsCalledOnLoad
export{i as keepSubscribed}from"./subscription-DQIHBv-s.js";